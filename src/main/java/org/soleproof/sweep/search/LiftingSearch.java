package org.soleproof.sweep.search;

import java.util.Arrays;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.sets.PieceLimits;
import org.soleproof.sweep.sets.SetRange;
import org.soleproof.sweep.sets.Subsets;

/**
 * Sorts a range of sets, of which most have many solutions. For each set that is not yet known to
 * have two, it lifts pieces from the solutions of sets that differ in one piece. Only if that fails
 * is the set searched alone.
 */
final class LiftingSearch {
  /** After a search alone, as much work again goes into lifting, at so many nodes a lift. */
  private static final int NODES_A_LIFT = 100;

  private final Subsets subsets;
  private final SetRange range;
  private final PieceLimits limits;
  private final Run run;
  private final Fingerprints fingerprints;
  private final Lifter lifter;
  private final SingleSetSearch lone;
  private final int[] solution;
  private final int[] neighbour;

  LiftingSearch(BoardSolver boardSolver, SetRange range, SolutionFilter filter, Run run) {
    this.subsets = boardSolver.table.subsets;
    this.range = range;
    this.run = run;
    limits = new PieceLimits(subsets, range);
    fingerprints = new Fingerprints(boardSolver, range, filter);
    lifter = new Lifter(boardSolver, limits, fingerprints);
    lone = new SingleSetSearch(boardSolver, filter, run);
    solution = new int[subsets.size()];
    neighbour = new int[subsets.size()];
  }

  /** For each set, its number of solutions, or 2 if it has more. */
  long[] sort() throws Stopped {
    long[] counts = new long[range.size()];
    for (int index = counts.length - 1; index >= 0; index--) {
      long number = range.first() + index;
      counts[index] =
          fingerprints.known(number) == 2 || liftNeighbours(number) ? 2 : searchAlone(number);
    }
    return counts;
  }

  private boolean liftNeighbours(long number) throws Stopped {
    run.checkpoint();
    int[] set = subsets.set(number);
    for (int kind = 0; kind < subsets.kinds(); kind++) {
      int copies = 0;
      for (int member : set) {
        copies += member == kind ? 1 : 0;
      }
      for (int replaced = 0; copies < limits.allowed[kind] && replaced < limits.free; replaced++) {
        System.arraycopy(set, 0, neighbour, 0, set.length);
        neighbour[replaced] = kind;
        Arrays.sort(neighbour);
        if (fingerprints.take(subsets.numberOf(neighbour), solution)) {
          lifter.lift(solution);
          if (fingerprints.known(number) == 2) {
            return true;
          }
        }
      }
    }
    return false;
  }

  private int searchAlone(long number) throws Stopped {
    long before = lone.nodes();
    int count = lone.countToTwo(number, fingerprints, Long.MAX_VALUE);
    for (long left = lone.nodes() - before;
        left > 0 && fingerprints.takeAny(solution);
        left -= NODES_A_LIFT) {
      run.checkpoint();
      lifter.lift(solution);
    }
    return count;
  }
}
