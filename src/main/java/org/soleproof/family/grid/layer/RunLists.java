package org.soleproof.family.grid.layer;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;

/**
 * Up to four lengths in one cell, in no order, such as {@code 113} or {@code 2?}. A value has one
 * decimal digit for each, ascending, with 9 for {@code ?}. A lone {@code ?} is {@link
 * Alphabet#UNKNOWN}.
 */
public record RunLists() implements Alphabet {
  private static final int ANY = 9;

  public static int valueOf(List<Integer> lengths) {
    int value =
        lengths.stream()
            .mapToInt(length -> length == UNKNOWN ? ANY : length)
            .sorted()
            .reduce(0, (sum, digit) -> 10 * sum + digit);
    return value == ANY ? UNKNOWN : value;
  }

  /** Ascending, with each {@link Alphabet#UNKNOWN} last. The value 0 has the one length 0. */
  public static List<Integer> lengths(int value) {
    return String.valueOf(value == UNKNOWN ? ANY : value)
        .chars()
        .mapToObj(digit -> digit - '0' == ANY ? UNKNOWN : digit - '0')
        .toList();
  }

  @Override
  public int size() {
    return valueOf(Collections.nCopies(4, UNKNOWN));
  }

  @Override
  public String token(int value) {
    return value == UNKNOWN ? "?" : String.valueOf(value).replace(String.valueOf(ANY), "?");
  }

  @Override
  public OptionalInt read(String token) {
    String digits = token.replace(",", "");
    return digits.matches("[0-8?]|[1-5?]{2}|[1-3?]{3}|[1?]{4}")
        ? OptionalInt.of(
            valueOf(
                digits.chars().mapToObj(digit -> digit == '?' ? UNKNOWN : digit - '0').toList()))
        : OptionalInt.empty();
  }

  @Override
  public String legend(String noun) {
    return "the lengths of up to four runs that fit round a cell, such as 5, 113 or 2?, for a "
        + noun;
  }

  @Override
  public String describe(int value, String noun, Sheet sheet) {
    return noun + " " + String.join(",", token(value).split("", 0));
  }
}
