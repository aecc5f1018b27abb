package org.soleproof.family.grid.layer;

import java.util.List;
import java.util.OptionalInt;
import org.soleproof.geometry.Isometry;

/** The four triangles that fill half a cell, clockwise from the one in the top right corner. */
public record HalfCells() implements Alphabet {
  private static final Named CORNERS =
      new Named(
          List.of(
              new Symbol("top right", "◥7"),
              new Symbol("bottom right", "◢Jj"),
              new Symbol("bottom left", "◣Ll"),
              new Symbol("top left", "◤Ff")));

  /** The triangle that covers this side and the next one clockwise. */
  public static int valueOf(Bearing side) {
    return side.index() + 1;
  }

  public static boolean covers(int value, Bearing side) {
    return value == valueOf(side) || value == valueOf(side.opposite().clockwise());
  }

  @Override
  public int size() {
    return CORNERS.size();
  }

  @Override
  public String token(int value) {
    return CORNERS.token(value);
  }

  @Override
  public OptionalInt read(String token) {
    return CORNERS.read(token);
  }

  @Override
  public String legend(String noun) {
    return "◥ ◢ ◣ ◤, or 7 J L F, for a " + noun;
  }

  @Override
  public String describe(int value, String noun, Sheet sheet) {
    return CORNERS.describe(value, noun, sheet);
  }

  @Override
  public int moved(int value, Isometry motion, Sheet sheet) {
    Bearing side = Bearing.ALL.get(value - 1);
    return valueOf((motion.isRotation() ? side : side.clockwise()).moved(motion));
  }
}
