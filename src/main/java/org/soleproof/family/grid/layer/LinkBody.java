package org.soleproof.family.grid.layer;

import org.soleproof.document.Place;
import org.soleproof.result.BadInputException;

/** The last part of a puzz.link link, which is read from left to right. */
public final class LinkBody {
  private final String text;
  private final Place place;
  private int next;

  public LinkBody(String text, Place place) {
    this.text = text;
    this.place = place;
  }

  public boolean hasNext() {
    return next < text.length();
  }

  public int remaining() {
    return text.length() - next;
  }

  /** Takes the next character if it is this one. */
  public boolean take(char symbol) {
    boolean found = hasNext() && text.charAt(next) == symbol;
    next += found ? 1 : 0;
    return found;
  }

  /** Takes the next character, which must be a digit or a small letter of this radix. */
  public int digit(int radix) {
    if (!hasNext()) {
      throw place.error("the link ends in the middle of a number");
    }
    char symbol = text.charAt(next++);
    int value = symbol > 'z' || Character.isUpperCase(symbol) ? -1 : Character.digit(symbol, radix);
    if (value < 0) {
      throw meaningless();
    }
    return value;
  }

  /** Takes this many digits as one number. */
  public int number(int radix, int digits) {
    int value = 0;
    for (int i = 0; i < digits; i++) {
      value = radix * value + digit(radix);
    }
    return value;
  }

  /** Takes the next character if it is one of these, and gives its index, or else -1. */
  public int among(String symbols) {
    int index = hasNext() ? symbols.indexOf(text.charAt(next)) : -1;
    next += index < 0 ? 0 : 1;
    return index;
  }

  /** The error for the character that was taken last. */
  public BadInputException meaningless() {
    return place.error(
        "character "
            + next
            + " of the link's puzzle, '"
            + text.charAt(next - 1)
            + "', has no meaning there");
  }
}
