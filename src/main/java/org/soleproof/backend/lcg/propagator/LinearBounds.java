package org.soleproof.backend.lcg.propagator;

import java.util.List;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.model.Ints;

/**
 * Keeps a weighted sum within its bounds. The terms come in groups of one coefficient whose
 * variables must differ, so that three of a group add up to at least 0 + 1 + 2.
 *
 * <p>Each bound is read as a limit on a cost: a value costs its distance from that end of its
 * domain which suits the bound, times the size of its coefficient.
 */
public final class LinearBounds extends Propagator {
  /** Variables with so many values each, and one coefficient that is not 0. */
  public record Group(Ints variables, int values, long coefficient) {}

  private static final int UPPER = 0;
  private static final int LOWER = 1;

  private final int[][] groups;
  private final int[] sizes;
  private final long[] weights;
  private final boolean[] negative;
  private final long[] limits;

  /** By bound and group, the least distance in all. */
  private final int[][] least;

  /** The distances that the group had when {@link #leastOf} last saw it, and all past its end. */
  private long open;

  public LinearBounds(List<Group> terms, long min, long max) {
    super(variablesOf(terms), Cost.MEDIUM);
    groups = new int[terms.size()][];
    sizes = new int[groups.length];
    weights = new long[groups.length];
    negative = new boolean[groups.length];
    least = new int[2][groups.length];
    limits = new long[] {max, -min};
    for (int group = 0; group < groups.length; group++) {
      Group term = terms.get(group);
      groups[group] = term.variables().toArray();
      sizes[group] = term.values();
      weights[group] = Math.abs(term.coefficient());
      negative[group] = term.coefficient() < 0;
      limits[negative[group] ? UPPER : LOWER] +=
          weights[group] * (term.values() - 1) * groups[group].length;
    }
  }

  private static int[] variablesOf(List<Group> terms) {
    var all = new Ints.Builder();
    for (Group group : terms) {
      for (int variable : group.variables().toArray()) {
        all.add(variable);
      }
    }
    return all.toArray();
  }

  /** A set of values as distances from the end that suits a bound, or the other way round. */
  private int oriented(int set, int group, int bound) {
    return negative[group] == (bound == LOWER)
        ? set
        : Integer.reverse(set) >>> (Integer.SIZE - sizes[group]);
  }

  /**
   * The least distance of a group but for one variable. Each takes the first value from its own
   * least on that some member still has and none has taken.
   */
  private int leastOf(int[] candidates, int group, int bound, int without) {
    int union = 0;
    for (int variable : groups[group]) {
      union |= variable == without ? 0 : candidates[variable];
    }
    open = oriented(union, group, bound) | -1L << sizes[group];
    long free = open;
    boolean rising = negative[group] == (bound == LOWER);
    int shift = Integer.SIZE - sizes[group];
    int sum = 0;
    for (int variable : groups[group]) {
      if (variable != without) {
        int set = candidates[variable];
        int own =
            rising ? Integer.numberOfTrailingZeros(set) : Integer.numberOfLeadingZeros(set) - shift;
        int first = Long.numberOfTrailingZeros(free & -1L << own);
        free ^= 1L << first;
        sum += first;
      }
    }
    return sum;
  }

  private long slack(int[] candidates, int bound) {
    long slack = limits[bound];
    for (int group = 0; group < groups.length; group++) {
      least[bound][group] = leastOf(candidates, group, bound, CandidateTrail.NO_VARIABLE);
      slack -= weights[group] * least[bound][group];
    }
    return slack;
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    return enforce(trail, UPPER) && enforce(trail, LOWER);
  }

  private boolean enforce(CandidateTrail trail, int bound) {
    int[] candidates = trail.candidates;
    long slack = slack(candidates, bound);
    if (slack < 0) {
      return fail(trail, bound);
    }
    for (int group = 0; group < groups.length; group++) {
      if (slack < weights[group] * (sizes[group] - 1)) {
        int room = (int) (slack / weights[group]);
        for (int variable : groups[group]) {
          int set = candidates[variable];
          if (set >>> Integer.numberOfTrailingZeros(set) >>> room > 1) {
            int most = room + least[bound][group] - leastOf(candidates, group, bound, variable);
            int beyond = most < 0 ? -1 : most < sizes[group] ? -2 << most : 0;
            if (!remove(
                trail,
                variable,
                oriented(beyond & ((1 << sizes[group]) - 1), group, bound),
                2 * group + bound)) {
              return false;
            }
          }
        }
      }
    }
    return true;
  }

  /** Blames what raises each group's cost, but spares groups while the bound stays broken. */
  @Override
  protected void explain(CandidateTrail trail, int variable, int values, int detail, Blame blame) {
    int bound = detail & 1;
    int[] candidates = trail.candidates;
    long excess = -slack(candidates, bound) - 1;
    if (variable != CandidateTrail.NO_VARIABLE) {
      int own = detail >> 1;
      int others = leastOf(candidates, own, bound, variable);
      int nearest = Integer.numberOfTrailingZeros(oriented(values, own, bound));
      excess += weights[own] * (nearest + others - least[bound][own]);
      least[bound][own] = others;
    }
    for (int group = 0; group < groups.length; group++) {
      int gain = least[bound][group] - leastOf(trail.roots, group, bound, variable);
      if (weights[group] * gain <= excess) {
        excess -= weights[group] * gain;
      } else {
        blameGroup(candidates, group, bound, variable, blame);
      }
    }
  }

  private void blameGroup(int[] candidates, int group, int bound, int without, Blame blame) {
    leastOf(candidates, group, bound, without);
    int all = (1 << sizes[group]) - 1;
    int skipped = 0;
    long needed = 0;
    for (int variable : groups[group]) {
      if (variable != without) {
        int nearest = Integer.lowestOneBit(oriented(candidates[variable], group, bound));
        // A gap counts only if a variable had to step over it.
        long free = open & ~needed & -(long) nearest;
        needed |= Long.lowestOneBit(free);
        skipped |= (int) (~open & (Long.lowestOneBit(free) - 1) & -(long) nearest);
      }
    }
    for (int variable : groups[group]) {
      if (variable != without) {
        int nearest = Integer.lowestOneBit(oriented(candidates[variable], group, bound));
        blame.add(variable, oriented((skipped | (nearest - 1)) & all, group, bound));
      }
    }
  }
}
