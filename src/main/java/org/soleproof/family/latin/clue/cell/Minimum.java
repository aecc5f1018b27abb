package org.soleproof.family.latin.clue.cell;

/** The cell is below its neighbours that lack the same mark. */
public final class Minimum extends Extremum {

  public Minimum() {
    super(
        spec(
                "minimum",
                Form.CELL,
                Reads.NUMBERS,
                "A shaded cell is below each neighbour whose arrowhead points into it")
            .moves(Invariance.ORDERED)
            .inFpuzzles("minimum")
            .knownAs("minimums?"),
        -1);
  }
}
