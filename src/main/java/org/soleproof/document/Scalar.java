package org.soleproof.document;

import java.util.List;
import java.util.Locale;
import org.soleproof.result.BadInputException;

/** A YAML scalar, and the ways to read one. In each, {@code what} names it for messages. */
public record Scalar(Place place, String text, Style style) implements Node {
  /** How the scalar was written. */
  public enum Style {
    PLAIN,
    QUOTED,
    BLOCK,
    FOLDED
  }

  private static final int QUOTED_LENGTH = 40;

  public boolean isMissing() {
    return text.isBlank();
  }

  /** The text without the spaces or a word processor's curly quotes around it. */
  public String word() {
    String word = narrowed(text).strip();
    boolean curly =
        word.length() > 1
            && "“‘„".indexOf(word.charAt(0)) >= 0
            && "”’“".indexOf(word.charAt(word.length() - 1)) >= 0;
    return curly ? word.substring(1, word.length() - 1) : word;
  }

  /** East Asian keyboards type full-width forms of the ASCII characters. */
  public static String narrowed(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      if (chars[i] >= '！' && chars[i] <= '～') {
        chars[i] = (char) (chars[i] - '！' + '!');
      }
    }
    return new String(chars);
  }

  /** One of the choices, which are in lower case. */
  public String keyword(String what, List<String> choices) {
    String word = word().toLowerCase(Locale.ROOT);
    if (!choices.contains(word)) {
      throw place.error(what + " cannot be " + quoted() + Spelling.advice(word, choices));
    }
    return word;
  }

  public boolean truth(String what) {
    return switch (word().toLowerCase(Locale.ROOT)) {
      case "true" -> true;
      case "false" -> false;
      default -> throw place.error(what + " must be true or false, not " + quoted());
    };
  }

  /** A whole number from 0 to the limit. */
  public int number(String what, int limit) {
    return number(word(), what, limit);
  }

  /** A whole number within these limits. */
  public int between(String what, int least, int limit) {
    int value = number(what, limit);
    if (value < least) {
      throw place.error(what + " must be at least " + least + ", not " + value);
    }
    return value;
  }

  /** The ends of a range such as {@code 0-3}, or one number twice. */
  public int[] range(String what, int limit) {
    String[] ends = word().replaceAll("\\.\\.|to|[–—−]", "-").split("-", 2);
    int[] range = {number(ends[0], what, limit), number(ends[ends.length - 1], what, limit)};
    if (range[0] > range[1]) {
      throw place.error("the " + what + " " + quoted() + " runs backwards");
    }
    return range;
  }

  /** A part of this scalar's text, as a whole number from 0 to the limit. */
  public int number(String part, String what, int limit) {
    String digits = part.strip();
    // Programs that keep all numbers as floats write 3.0.
    digits = digits.endsWith(".0") ? digits.substring(0, digits.length() - 2) : digits;
    if (digits.isEmpty()) {
      throw notANumber(what);
    }
    long value = 0;
    for (int i = 0; i < digits.length(); i++) {
      int digit = Character.digit(digits.charAt(i), 10);
      if (digit < 0) {
        throw notANumber(what);
      }
      value = Math.min(10 * value + digit, limit + 1L);
    }
    if (value > limit) {
      throw place.error(what + " is " + quoted() + ", past the limit of " + limit);
    }
    return (int) value;
  }

  private BadInputException notANumber(String what) {
    return place.error(what + " must be a whole number, 0 or more, not " + quoted());
  }

  /** The text in quotes, short enough for a message. */
  public String quoted() {
    return quote(text);
  }

  /** The text in quotes for a message, on one line and cut short if it is long. */
  public static String quote(String text) {
    String line = text.strip().replace('\n', ' ');
    return "'"
        + (line.length() > QUOTED_LENGTH ? line.substring(0, QUOTED_LENGTH) + "..." : line)
        + "'";
  }
}
