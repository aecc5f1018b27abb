package org.soleproof.family.latin.clue.rule;

import java.util.function.Predicate;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.clue.pair.Xv;
import org.soleproof.family.latin.grid.Grid;

/** Neighbours with no X or V add up to neither 10 nor 5. */
public final class NegativeXv extends NegativeRule {

  public NegativeXv() {
    super(
        spec(
                "negative-xv",
                Form.GLOBAL,
                Reads.NUMBERS,
                "Neighbours with no X or V between them add up to neither 10 nor 5")
            .moves(Invariance.UNORDERED)
            .inFpuzzles(new FpuzzlesCodec("xv", FpuzzlesCodec.Home.NEGATIVE)));
  }

  @Override
  protected boolean needsMark(Clue clue, int low, int high) {
    return high == 5 - low || high == 10 - low;
  }

  @Override
  protected PairTest forbidden(Clue clue) {
    return (a, b) -> a + b == 5 || a + b == 10;
  }

  @Override
  protected Predicate<Clue> marks(Clue clue, Grid grid) {
    return mark -> mark.kind() instanceof Xv;
  }

  @Override
  public boolean isMetByAdding(Clue rule, Clue requested) {
    return requested.kind() instanceof Xv;
  }
}
