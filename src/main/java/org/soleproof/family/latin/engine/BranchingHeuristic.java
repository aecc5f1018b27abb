package org.soleproof.family.latin.engine;

import java.util.Arrays;
import java.util.Random;

/**
 * Picks the cell with the most recent conflicts for each candidate, and the symbol that it last
 * had.
 */
final class BranchingHeuristic {
  private static final double DECAY = 0.95;
  private static final double TOO_LARGE = 1e100;

  private final double[] activity;
  private final int[] remembered;
  private final double[] shares = new double[Integer.SIZE];
  private final Random random;
  private double reward = 1;

  BranchingHeuristic(int cells, long seed) {
    activity = new double[cells];
    Arrays.fill(activity, 1);
    remembered = new int[cells];
    random = new Random(seed);

    for (int count = 2; count < shares.length; count++) {
      shares[count] = 1.0 / count;
    }
  }

  void reward(int cell) {
    activity[cell] += reward;
  }

  /** Makes later conflicts count for more than those so far. */
  void age() {
    reward /= DECAY;
    if (reward > TOO_LARGE) {
      for (int cell = 0; cell < activity.length; cell++) {
        activity[cell] = activity[cell] / TOO_LARGE + 1 / TOO_LARGE;
      }
      reward /= TOO_LARGE;
    }
  }

  void remember(int cell, int symbol) {
    remembered[cell] = symbol;
  }

  /** An undecided cell, or -1 if there is none. */
  int cell(int[] candidates) {
    int best = -1;
    double most = 0;
    for (int cell = 0; cell < candidates.length; cell++) {
      double score = activity[cell] * shares[Integer.bitCount(candidates[cell])];
      if (score > most) {
        most = score;
        best = cell;
      }
    }
    return best;
  }

  /** One of the cell's candidates, as a set. */
  int symbol(int cell, int candidates) {
    if ((candidates & remembered[cell]) != 0) {
      return remembered[cell];
    }
    int rest = candidates;
    for (int skipped = random.nextInt(Integer.bitCount(candidates)); skipped > 0; skipped--) {
      rest &= rest - 1;
    }
    return Integer.lowestOneBit(rest);
  }
}
