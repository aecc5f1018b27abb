package org.soleproof.family.latin.clue.cell;

/** The cell is above its neighbours that lack the same mark. */
public final class Maximum extends Extremum {

  public Maximum() {
    super(
        spec(
                "maximum",
                Form.CELL,
                Reads.NUMBERS,
                "A shaded cell is above each neighbour that its arrowheads point to")
            .moves(Invariance.ORDERED)
            .inFpuzzles("maximum")
            .knownAs("maximums?"),
        1);
  }
}
