package org.soleproof.family.grid.layer;

import java.util.OptionalInt;
import org.soleproof.geometry.Isometry;

/**
 * The values of an answer that cuts the board into one region for each clue. A cell has the number
 * of its clue in {@link Sheet#clues}, from 1. The genre's model lists which cells a clue may own.
 */
public record Owners() implements Alphabet {
  @Override
  public int size() {
    return 0;
  }

  @Override
  public String token(int value) {
    return String.valueOf(value);
  }

  /** A label means nothing alone: a region is known by the clue that lies in it. */
  @Override
  public OptionalInt read(String token) {
    return OptionalInt.empty();
  }

  @Override
  public String legend(String noun) {
    return "any label for a " + noun;
  }

  @Override
  public String describe(int value, String noun, Sheet sheet) {
    return value > sheet.clues().size()
        ? noun + " without a clue"
        : noun + " at " + sheet.clues().get(value - 1).site().name();
  }

  @Override
  public int moved(int value, Isometry motion, Sheet sheet) {
    Clue clue = sheet.clues().get(value - 1);
    return sheet.indexOf(clue.layer(), motion.apply(clue.site())) + 1;
  }
}
