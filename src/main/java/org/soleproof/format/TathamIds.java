package org.soleproof.format;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;

/**
 * What the IDs and links of all Simon Tatham's games have in common. An ID is {@code
 * PARAMS:DESCRIPTION}.
 */
public final class TathamIds {
  private static final Pattern ID =
      Pattern.compile("\\d{1,4}(?:[a-z][a-z\\d]{0,15})?(?::\\S*|#\\w*)");
  private static final Pattern LINK = Pattern.compile("(?i)[^#?]*/(?:js|java)/(\\w+)\\.html#(.*)");

  private TathamIds() {}

  static boolean isId(String text) {
    return (text.indexOf(':') > 0 || text.indexOf('#') > 0) && ID.matcher(text).matches();
  }

  /** Whether a word among others is an ID, and not a time of day or a label. */
  static boolean isSurelyId(String word) {
    return isId(word) && word.matches("\\d+(?:[xjd]\\w*:[^:]{3,}|a?:(?=.*[,/])[^:]{8,})");
  }

  static boolean isLink(String text) {
    return text.indexOf('#') > 0 && LINK.matcher(text).matches();
  }

  /** The passage for a line, which names a game if the line is such an ID or link. */
  static Passage passage(Place place, String line, Optional<String> game) {
    Passage passage = new Passage(place, line, game.filter(unused -> isId(line)));
    if (line.indexOf('#') > 0) {
      Matcher link = LINK.matcher(line);
      if (link.matches()) {
        passage =
            new Passage(
                place,
                Links.unescaped(link.group(2)),
                Optional.of(link.group(1).toLowerCase(Locale.ROOT)));
      }
    }
    if (passage.game().isPresent() && passage.text().indexOf(':') < 0) {
      throw place.error(
          "this holds a random seed or a size, not a puzzle; copy the game ID, which has a ':', instead");
    }
    return passage;
  }

  /** The link that opens an ID in a browser. */
  public static String link(String game, String id) {
    return "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/" + game + ".html#" + id;
  }
}
