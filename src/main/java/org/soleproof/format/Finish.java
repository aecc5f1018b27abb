package org.soleproof.format;

import org.soleproof.result.BadInputException;
import org.soleproof.result.Measures;

/**
 * How printed pieces are finished, in millimetres.
 *
 * @param bevel how far a chamfer reaches from each outer edge
 * @param wall the thickness of a box's walls, or 0 for whole cells
 */
public record Finish(double bevel, double wall) {
  public static final Finish PLAIN = new Finish(0, 0);

  /** Throws {@link BadInputException} if it does not suit the size of a cell. */
  public Finish within(Measures measures) {
    if (bevel > measures.unit() / 4
        || wall > measures.unit() / 3
        || (wall > 0 && wall <= 2 * bevel)) {
      throw new BadInputException(
          "the bevel may be at most a quarter of the unit, and a wall at most a third of it and more than twice the bevel");
    }
    return this;
  }
}
