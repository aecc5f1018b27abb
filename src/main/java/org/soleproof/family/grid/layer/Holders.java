package org.soleproof.family.grid.layer;

import java.util.OptionalInt;

/**
 * Things such as walls or circles, which may hold a number.
 *
 * @param empty how one without a number is typed. Its value is {@link Alphabet#UNKNOWN}
 */
public record Holders(int size, String empty) implements Alphabet {
  @Override
  public String token(int value) {
    return value == UNKNOWN ? empty : String.valueOf(value);
  }

  @Override
  public OptionalInt read(String token) {
    return token.equalsIgnoreCase(empty)
        ? OptionalInt.of(UNKNOWN)
        : Alphabet.numbers(size).read(token);
  }

  @Override
  public String legend(String noun) {
    return empty + " for a " + noun + ", and a number up to " + size + " for one that holds it";
  }

  @Override
  public String describe(int value, String noun, Sheet sheet) {
    return value == UNKNOWN ? noun : noun + " with " + value;
  }
}
