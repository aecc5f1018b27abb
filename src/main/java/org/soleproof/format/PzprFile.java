package org.soleproof.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;

/** What the pzprv3 files that puzz.link saves have in common. */
public final class PzprFile {
  private static final Pattern START =
      Pattern.compile("(?m)^[ \\t]*+pzprv3(?:\\.\\d+)? *+[/\\n]\\s*+(\\w*)");
  private static final Pattern JSON = Pattern.compile("(info|history):\\{|__HISTORY__");
  private static final Pattern COMMENT = Pattern.compile("\"comment\" *: *\"(?!\")");
  private static final Pattern PREAMBLE = Pattern.compile("\\s*(?:#.*|```.*)?");

  private PzprFile() {}

  /** The kind of puzzle, such as {@code sudoku}, if the text is such a file. */
  public static Optional<String> typeOf(String text) {
    Matcher start = START.matcher(text);
    return text.contains("pzprv3")
            && start.find()
            && text.substring(0, start.start()).lines().allMatch(PREAMBLE.asMatchPredicate())
        ? Optional.of(start.group(1))
        : Optional.empty();
  }

  static String refusal(String text) {
    return "a pzprv3 file of the type "
        + Scalar.quote(typeOf(text).orElse(""))
        + " cannot be read; export the puzzle from puzz.link as a URL instead";
  }

  /**
   * Reads each of the files that have been joined in a passage, given its lines that are not empty.
   */
  public static List<Supplier<DesignFile>> readEach(
      Passage passage, Function<List<Scalar>, DesignFile> reader) {
    List<List<Scalar>> files = new ArrayList<>();
    Place place = passage.place();
    for (String line : passage.text().lines().toList()) {
      if (line.strip().matches("pzprv3(\\.\\d+)? *(/.*)?")) {
        files.add(new ArrayList<>());
      }
      for (String part : line.replace("…", "...").split("/", 0)) {
        if (!part.isBlank() && !files.isEmpty()) {
          files.get(files.size() - 1).add(new Scalar(place, part, Scalar.Style.PLAIN));
        }
      }
      place = place.below(1);
    }
    String type = typeOf(passage.text()).orElseThrow();
    return files.stream()
        .<Supplier<DesignFile>>map(lines -> () -> reader.apply(requireType(lines, type)))
        .toList();
  }

  private static List<Scalar> requireType(List<Scalar> lines, String type) {
    if (lines.size() < 2 || !lines.get(1).word().equals(type)) {
      throw lines
          .get(0)
          .place()
          .error("this part is not of the type '" + type + "'; give it as a file of its own");
    }
    return lines;
  }

  /**
   * What may be a rule in the lines after the clues. Those hold the player's marks, and then JSON
   * with the history and a comment.
   */
  public static List<String> ignored(List<Scalar> rest) {
    List<String> ignored = new ArrayList<>();
    rest.stream()
        .takeWhile(line -> !JSON.matcher(line.word()).lookingAt())
        .filter(line -> !line.word().matches("[-+#\\d.,\\[\\] ]*|#.*|```.*"))
        .findFirst()
        .ifPresent(line -> ignored.add("the text after the clues, from " + line.quoted() + " on"));
    if (rest.stream().anyMatch(line -> COMMENT.matcher(line.word()).find())) {
      ignored.add("the author's comment");
    }
    return ignored;
  }
}
