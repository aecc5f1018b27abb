package org.soleproof.format;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Writable;

/**
 * Spots the text near a link or a one-line puzzle that may state a rule. Most such text is names,
 * ratings and talk, in lists of millions, so only certain words raise the alarm.
 */
public final class RuleWords {
  private static final Pattern VARIANT =
      Pattern.compile(
          "(?i)anti\\W?(?:knight|king)|diagonal|\\bx\\W?sudoku|sudoku\\W?x\\b|windoku|\\bhyper(?!link)"
              + "|disjoint|jigsaw|irregular|killer|thermo|\\barrow|kropki|sandwich|renban|whisper"
              + "|non\\W?consecutive|str8ts|kenken|colou?r\\W?sudoku|\\bvariant");
  private static final Pattern DEMAND =
      Pattern.compile("(?i)\\b(?:rules?|constraints?|must|cannot|can.t|may not|forbidden)\\b");
  private static final Pattern USUAL =
      Pattern.compile("(?i)\\b(?:normal|standard|usual|classic)(?: \\w+){0,2} rules");

  private static final Pattern ARGUMENT = Pattern.compile("\\w~\\w|~[Rr]\\w[Cc]\\w");

  private RuleWords() {}

  /** The words of a text that name a variant. */
  public static List<String> variantsIn(String text) {
    return hasWord(text)
        ? VARIANT.matcher(text).results().map(MatchResult::group).toList()
        : List.of();
  }

  static boolean mayStateRule(String text) {
    return hasArguments(text) || (hasWord(text) && (VARIANT.matcher(text).find() || demands(text)));
  }

  /** Whether it looks like a piece of Interactive Sudoku Solver's constraints. */
  static boolean hasArguments(String text) {
    return text.indexOf('~') >= 0 && ARGUMENT.matcher(text).find();
  }

  private static boolean hasWord(String text) {
    int letters = 0;
    for (int i = 0; i < text.length() && letters < 3; i++) {
      letters = text.charAt(i) >= 'A' ? letters + 1 : 0;
    }
    return letters == 3;
  }

  private static boolean demands(String text) {
    return hasArguments(text) || DEMAND.matcher(USUAL.matcher(text).replaceAll("")).find();
  }

  /** Notes each text as ignored, unless it only names kinds of clue that the design has. */
  static DesignFile noting(DesignFile file, List<String> texts) {
    if (texts.isEmpty()) {
      return file;
    }
    String stated = letters(file.puzzle().as(Writable.class).map(Writable::writeKeys).orElse(""));
    return file.noting(
        List.of(),
        texts.stream()
            .filter(
                text ->
                    demands(text)
                        || !variantsIn(text).stream()
                            .map(RuleWords::letters)
                            .allMatch(stated::contains))
            .map(text -> "the text " + Scalar.quote(text))
            .toList());
  }

  private static String letters(String text) {
    return text.toLowerCase(Locale.ROOT).replaceAll("\\W", "");
  }
}
