package org.soleproof.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Scalar;

/**
 * The parts of a link to puzz.link, pzv.jp or a mirror of theirs.
 *
 * @param flags the parts before the size, with which some genres change their rules
 */
public record PuzzLink(int width, int height, String body, List<String> flags) {
  private static final Pattern QUERY =
      Pattern.compile("[^?]*/(?:p|p\\.html|rules\\.html)\\?([A-Za-z]+)(?:_edit|_play)?(/.*)?");

  public PuzzLink(int width, int height, String body) {
    this(width, height, body, List.of());
  }

  /** The flags in words, for a genre that has none. */
  public List<String> ignoredFlags() {
    return flags.stream().map(flag -> "the link's option '" + flag + "'").toList();
  }

  /** The kind of puzzle, such as {@code sudoku}, if the text is such a link. */
  public static Optional<String> typeOf(String text) {
    if (text.indexOf('?') < 0) {
      return Optional.empty();
    }
    Matcher query = QUERY.matcher(Links.unescaped(text));
    return query.matches()
        ? Optional.of(query.group(1).toLowerCase(Locale.ROOT))
        : Optional.empty();
  }

  /** Takes apart a link that has a {@link #typeOf type}, whose sides must be within the limit. */
  public static PuzzLink read(Passage passage, int longestSide) {
    String link = Links.unescaped(passage.text());
    // Social networks append their own parameters, or take the query for a key that lacks a value.
    String[] parts =
        link.substring(link.indexOf('?')).replaceFirst("=?([&#].*)?$", "").split("/", 0);
    int at = 1;
    for (; at < parts.length && !parts[at].matches("\\d+"); at++) {
      if (parts[at].startsWith("v:")) {
        throw passage
            .place()
            .error(
                "this link is marked as a variant (v:), whose changed rules it does not state; remove that part to use the usual rules");
      }
    }
    if (parts.length - at < 2 || parts.length - at > 3) {
      throw passage
          .place()
          .error("a puzz.link link ends in TYPE/WIDTH/HEIGHT/PUZZLE, and this one does not");
    }
    return new PuzzLink(
        side(parts[at], "the width", passage, longestSide),
        side(parts[at + 1], "the height", passage, longestSide),
        at + 2 < parts.length ? parts[at + 2] : "",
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
