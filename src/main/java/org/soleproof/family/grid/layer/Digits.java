package org.soleproof.family.grid.layer;

import java.util.OptionalInt;

/** The numbers from 1 of an answer whose model says which of them each site may have. */
public record Digits(int size) implements Alphabet {
  @Override
  public boolean isFree() {
    return false;
  }

  @Override
  public String token(int value) {
    return String.valueOf(value);
  }

  @Override
  public OptionalInt read(String token) {
    return Alphabet.numbers(size).read(token).stream().filter(value -> value > 0).findFirst();
  }

  @Override
  public String legend(String noun) {
    return "a number from 1 for a " + noun;
  }

  @Override
  public String describe(int value, String noun, Sheet sheet) {
    return noun + " " + value;
  }
}
