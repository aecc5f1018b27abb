package org.soleproof.backend.lcg.propagator;

import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Propagator;

/** A relation between two variables: each keeps the values that the other has a partner for. */
public final class BinaryArcs extends Propagator {
  /** By value of the first variable, its partners; and the same for the second. */
  private final int[][] partners;

  public BinaryArcs(int first, int second, int[] partnersOfFirst, int[] partnersOfSecond) {
    super(new int[] {first, second}, Cost.LOW);
    partners = new int[][] {partnersOfFirst, partnersOfSecond};
  }

  private int partnersOf(int side, int values) {
    int[] table = partners[side];
    int all = 0;
    for (int rest = values; rest != 0; rest &= rest - 1) {
      all |= table[Integer.numberOfTrailingZeros(rest)];
    }
    return all;
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    return remove(trail, variables[1], ~partnersOf(0, trail.candidates[variables[0]]), 1)
        && remove(trail, variables[0], ~partnersOf(1, trail.candidates[variables[1]]), 0);
  }

  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int side, Blame blame) {
    blame.add(variables[1 - side], partnersOf(side, values));
  }

  @Override
  protected boolean explainsLater() {
    return true;
  }

  @Override
  protected boolean settlesAtOnce() {
    return true;
  }
}
