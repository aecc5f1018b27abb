package org.soleproof.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;

/**
 * The parts of a link to puzz.link, pzv.jp or a mirror of theirs.
 *
 * @param flags the parts before the size, with which some genres change their rules
 */
public record PuzzLink(int width, int height, String body, List<String> flags) {
  private static final Pattern QUERY =
      Pattern.compile(
          "(?i)[^?]*/(?:p|p\\.html|rules\\.html)?/?\\?(?:\\w++=[^&/]*+&)*+"
              + "((v:[^/]*/)?(pzprv3[.\\d]*|[a-z][a-z\\d-]*?)(?:_edit|_play)?(?:/.*)?)",
          Pattern.DOTALL);
  private static final String CUT_SHORT =
      "the link ends before the last cell, so it may have been cut short; the rest of the board is"
          + " taken to be empty";

  public PuzzLink(int width, int height, String body) {
    this(width, height, body, List.of());
  }

  /** The flags in words, for a genre that has none. */
  public List<String> ignoredFlags() {
    return flags.stream().map(flag -> "the link's option '" + flag + "'").toList();
  }

  /** The kind of puzzle, such as {@code sudoku}, if the text is such a link. */
  public static Optional<String> typeOf(String text) {
    return query(text).map(query -> query.group(3).toLowerCase(Locale.ROOT));
  }

  private static Optional<Matcher> query(String text) {
    if (text.indexOf('?') < 0) {
      return Optional.empty();
    }
    // Other sites have queries too, so without the page's name it takes a size to be sure.
    return Optional.of(QUERY.matcher(Links.unescaped(text)))
        .filter(Matcher::matches)
        .filter(query -> !text.contains("/?") || query.group(1).matches("[^&=]*/\\d+/\\d+.*"));
  }

  /** The pzprv3 file in a link that "Duplicate the board" makes. */
  static Optional<String> fileIn(String text) {
    return query(text)
        .filter(query -> query.group(2) == null && query.group(3).startsWith("pzprv3"))
        .map(query -> query.group(1).replace('\n', '/').replaceFirst("&\\w+=[^/]*$", ""));
  }

  /** The warning for a link that lacks cells, all of which puzz.link writes. */
  public static String cutShort(Place place) {
    return place.say(CUT_SHORT);
  }

  public static boolean wasCutShort(DesignFile file) {
    return file.warnings().stream().anyMatch(warning -> warning.endsWith(CUT_SHORT));
  }

  /** Takes apart a link that has a {@link #typeOf type}, whose sides must be within the limit. */
  public static PuzzLink read(Passage passage, int longestSide) {
    return read(passage, longestSide, 1);
  }

  /** Likewise, for a type whose body has up to so many parts, with slashes between them. */
  public static PuzzLink read(Passage passage, int longestSide, int bodyParts) {
    String query = query(passage.text()).orElseThrow().group(1);
    // Social networks append their own parameters, or take the query for a key that lacks a value.
    String[] parts = query.replaceFirst("=?([&#].*)?$", "").split("/", 0);
    int at = 0;
    for (; at < parts.length && !parts[at].matches("\\d+"); at++) {
      if (parts[at].startsWith("v:")) {
        throw passage
            .place()
            .error(
                "this link is marked as a variant (v:), whose changed rules it does not state; remove that part to use the usual rules");
      }
    }
    if (parts.length - at < 2 || parts.length - at > 2 + bodyParts) {
      throw passage
          .place()
          .error("a puzz.link link ends in TYPE/WIDTH/HEIGHT/PUZZLE, and this one does not");
    }
    return new PuzzLink(
        side(parts[at], "the width", passage, longestSide),
        side(parts[at + 1], "the height", passage, longestSide),
        String.join("/", List.of(parts).subList(at + 2, parts.length)),
        Stream.of(parts).limit(at).skip(1).filter(flag -> !flag.isEmpty()).toList());
  }

  private static int side(String text, String what, Passage passage, int limit) {
    int side = new Scalar(passage.place(), text, Scalar.Style.PLAIN).number(what, limit);
    if (side == 0) {
      throw passage.place().error(what + " is 0");
    }
    return side;
  }

  public String write(String type) {
    return "https://puzz.link/p?" + type + "/" + width + "/" + height + "/" + body;
  }
}
