package org.soleproof.format;

import org.soleproof.result.BadInputException;
import org.soleproof.result.Measures;

/**
 * How printed pieces are finished, in millimetres.
 *
 * @param bevel how far a chamfer reaches from each outer edge
 */
public record Finish(double bevel) {
  public static final Finish PLAIN = new Finish(0);

  /** Throws {@link BadInputException} if it does not suit the size of a cell. */
  public Finish within(Measures measures) {
    if (bevel > measures.unit() / 4) {
      throw new BadInputException("the bevel may be at most a quarter of the unit");
    }
    return this;
  }
}
