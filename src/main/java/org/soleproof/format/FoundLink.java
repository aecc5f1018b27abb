package org.soleproof.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Writable;
import org.soleproof.result.BadInputException;

/**
 * A link as it stands in a line. Its alphabet overlaps with punctuation, so only a format can tell
 * where it ends.
 *
 * @param text the most that may belong to it without a space
 * @param end where that ends in the line
 */
record FoundLink(String text, String line, int end) {
  private static final String PUNCTUATION = ".,;:!?'*_~(";
  private static final int MOST_TRIMMED = 6;
  private static final int MOST_CUTS = 8;
  private static final Pattern ORIGIN = Pattern.compile("(?i)(https?://)?[^/?#]*");
  private static final Pattern SPACED_DATA = Pattern.compile("(?: ++[\\w+/=%$-]++)++");

  /** The link with a scheme, and that and its host in lower case. */
  static String normal(String text) {
    Matcher origin = ORIGIN.matcher(text);
    return !origin.lookingAt()
        ? text
        : (origin.group(1) == null ? "https://" : "")
            + origin.group().toLowerCase(Locale.ROOT)
            + text.substring(origin.end());
  }

  /** How much of it surely is no further field of a spreadsheet's row. */
  static int fieldLength(String text) {
    int at = 0;
    while (at < text.length() && text.charAt(at) != ',' && text.charAt(at) != ';') {
      at++;
    }
    return TathamIds.isLink(text) ? text.length() : at;
  }

  /** The link without the punctuation at its end. */
  String trimmed() {
    List<String> forms = trimmings(text);
    return forms.get(forms.size() - 1);
  }

  /** Whether nothing follows it in its line. */
  boolean isLast() {
    return end == line.length();
  }

  /** The forms that it may have, with the likeliest first. */
  List<String> forms() {
    Set<String> forms = new LinkedHashSet<>(trimmings(text));
    int first = fieldLength(text);
    for (int at = text.length() - 1, cuts = 0; at > 0; at--) {
      if (at == first || (",;&(".indexOf(text.charAt(at)) >= 0 && cuts++ < MOST_CUTS)) {
        // The last part of an ID may be left out, so a damaged one must not pass for a field.
        // Nor may constraints be dropped, since what is left of them is a puzzle too.
        if ((TathamIds.isLink(text) && text.substring(at).matches(",[a-z_]*\\d.*"))
            || RuleWords.hasArguments(text.substring(at))) {
          break;
        }
        forms.addAll(trimmings(text.substring(0, at)));
      }
    }
    // A form's decoder makes a space of each plus.
    Matcher more = SPACED_DATA.matcher(line).region(end, line.length());
    if (more.lookingAt()) {
      forms.add(text + more.group().replace(' ', '+'));
    }
    return List.copyOf(forms);
  }

  private static List<String> trimmings(String text) {
    List<String> forms = new ArrayList<>(List.of(text));
    for (int last = text.length() - 1;
        last > 0 && forms.size() <= MOST_TRIMMED && PUNCTUATION.indexOf(text.charAt(last)) >= 0;
        last--) {
      forms.add(text.substring(0, last));
    }
    return forms;
  }

  /**
   * Reads the first form that is a puzzle.
   *
   * @param reader gives the puzzle of a form, or throws
   */
  DesignFile read(Function<String, DesignFile> reader, Place place) {
    Map<String, BadInputException> faults = new HashMap<>();
    for (String form : forms()) {
      DesignFile file;
      try {
        file = reader.apply(form);
      } catch (BadInputException e) {
        faults.put(form, e);
        continue;
      }
      // If the link is whole only with the dot, then the dot is a clue that cannot be read.
      BadInputException withDot = faults.get(form + ".");
      if (withDot != null && PuzzLink.wasCutShort(file)) {
        throw withDot;
      }
      return trimmings(text).contains(form) && hasRival(form, file, reader)
          ? file.noting(List.of(place.say(doubtAbout(form))), List.of())
          : file;
    }
    throw requireNonNull(faults.get(trimmed()));
  }

  private String doubtAbout(String form) {
    return "the '"
        + form.substring(trimmed().length())
        + "' at the end of the link is read as part of it; if it is punctuation, remove it, as the"
        + " puzzle is then another";
  }

  private boolean hasRival(String form, DesignFile file, Function<String, DesignFile> reader) {
    if (form.equals(trimmed()) || file.puzzle().as(Writable.class).isEmpty()) {
      return false;
    }
    try {
      DesignFile rival = reader.apply(trimmed());
      return !PuzzLink.wasCutShort(rival) && !rival.write().equals(file.write());
    } catch (BadInputException e) {
      return false;
    }
  }
}
