package org.soleproof.family.grid.layer;

import java.util.List;
import java.util.OptionalInt;

/** The one value 1, for a side that lies between two regions or rooms. */
public enum Cuts implements Alphabet {
  /** As clues. A design file labels each cell's room, and may list further borders. */
  GIVEN,
  /** As an answer, whose text labels each cell's region. */
  DRAWN;

  @Override
  public int size() {
    return 1;
  }

  @Override
  public String token(int value) {
    return "|";
  }

  @Override
  public OptionalInt read(String token) {
    return token.equals("|") ? OptionalInt.of(1) : OptionalInt.empty();
  }

  @Override
  public String legend(String noun) {
    return "any label for a region";
  }

  @Override
  public String describe(int value, String noun, Sheet sheet) {
    return noun;
  }

  @Override
  public List<Symbol> symbols() {
    return List.of(new Symbol("borders", "|"));
  }
}
