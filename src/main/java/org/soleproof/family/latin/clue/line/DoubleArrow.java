package org.soleproof.family.latin.clue.line;

import java.util.Arrays;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;

/** The inner cells add up to as much as the two ends. */
public final class DoubleArrow extends RingedLine {

  public DoubleArrow() {
    super(
        spec(
                "double-arrow",
                Form.LINE,
                Reads.NUMBERS,
                "The cells on a line with a head at each end add up to as much as its two circles")
            .moves(Invariance.REVERSIBLE)
            .generated()
            .inFpuzzles(new RingedCodec("doublearrow", FpuzzlesCodec.Home.USER_SCRIPT))
            .knownAs("double arrows?"),
        ClueCanvas.SHAFT,
        /* heads= */ true);
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    return square.sum(clue.cells()) == 2 * (line[0] + line[line.length - 1]);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int[] line = clue.cells().toArray();
    terms.equalSums(
        Ints.of(line[0], line[line.length - 1]),
        Ints.of(Arrays.copyOfRange(line, 1, line.length - 1)));
  }
}
