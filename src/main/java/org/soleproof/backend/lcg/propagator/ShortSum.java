package org.soleproof.backend.lcg.propagator;

import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Propagator;

/**
 * A weighted sum whose range fits the bits of a long. Each variable keeps just the values that some
 * choice of the others completes.
 */
public final class ShortSum extends Propagator {
  /** By place and value, what it adds beyond the least that the place can. */
  private final int[][] amounts;

  /** A bit for each allowed total of the amounts. */
  private final long totals;

  /** By place, the sums that the places before it can make, or that those from it on can finish. */
  private final long[] sums;

  public ShortSum(int[] variables, int[][] amounts, long totals) {
    super(variables, Cost.MEDIUM);
    this.amounts = amounts;
    this.totals = totals;
    sums = new long[variables.length + 1];
  }

  private long raised(long before, int place, int values) {
    long after = 0;
    for (int rest = values; rest != 0; rest &= rest - 1) {
      after |= before << amounts[place][Integer.numberOfTrailingZeros(rest)];
    }
    return after;
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    sums[0] = 1;
    for (int place = 0; place < variables.length; place++) {
      sums[place + 1] = raised(sums[place], place, trail.candidates[variables[place]]);
    }
    long wanted = sums[variables.length] & totals;
    if (wanted == 0) {
      return fail(trail, -1);
    }
    for (int place = variables.length - 1; place >= 0; place--) {
      long earlier = 0;
      int useless = 0;
      for (int rest = trail.candidates[variables[place]]; rest != 0; rest &= rest - 1) {
        long from = wanted >>> amounts[place][Integer.numberOfTrailingZeros(rest)] & sums[place];
        useless |= from == 0 ? rest & -rest : 0;
        earlier |= from;
      }
      remove(trail, variables[place], useless, place);
      wanted = earlier;
    }
    return true;
  }

  /** Lets the lost values back in, place by place, and blames those that would complete a sum. */
  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int own, Blame blame) {
    sums[variables.length] = totals;
    for (int place = variables.length - 1; place > 0; place--) {
      sums[place] = 0;
      int open = place == own ? values : trail.candidates[variables[place]];
      for (; open != 0; open &= open - 1) {
        sums[place] |= sums[place + 1] >>> amounts[place][Integer.numberOfTrailingZeros(open)];
      }
    }
    long reached = 1;
    for (int place = 0; place < variables.length; place++) {
      int other = variables[place];
      int open = values;
      if (place != own) {
        int completing = 0;
        for (int lost = trail.roots[other] & ~trail.candidates[other];
            lost != 0;
            lost &= lost - 1) {
          completing |=
              (raised(reached, place, lost & -lost) & sums[place + 1]) == 0 ? 0 : lost & -lost;
        }
        blame.add(other, completing);
        open = trail.roots[other] & ~completing & ~blame.free(other);
      }
      reached = raised(reached, place, open);
    }
  }

  @Override
  protected boolean settlesAtOnce() {
    return true;
  }
}
