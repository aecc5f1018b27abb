package org.soleproof.backend.lcg.propagator;

import java.util.Arrays;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Propagator;

/** Two lists of variables in which no pair of values meets more often than it may. */
public final class Orthogonality extends Propagator {
  private final int area;
  private final int symbols;
  private final int[] cardinalities;

  /** Whether there are so many places that each pair must occur as often as it may. */
  private final boolean tight;

  private final int[] placed;
  private final int[] possible;

  /**
   * The first half of the variables is one list.
   *
   * @param cardinalities at {@code first * symbols + second}, how often that pair may occur
   */
  public Orthogonality(int[] variables, int symbols, int[] cardinalities) {
    super(variables, Cost.HIGH);
    area = variables.length / 2;
    this.symbols = symbols;
    this.cardinalities = cardinalities;
    tight = Arrays.stream(cardinalities).sum() <= area;
    placed = new int[cardinalities.length];
    possible = new int[cardinalities.length];
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    count(trail.candidates);
    int before = trail.size();
    // After a removal the counts are stale. It is queued again then, behind the cheaper
    // propagators.
    for (int pair = 0; pair < cardinalities.length && trail.size() == before; pair++) {
      if (placed[pair] >= cardinalities[pair]
          && possible[pair] > cardinalities[pair]
          && !exclude(trail, pair)) {
        return false;
      }
      if (tight
          && possible[pair] <= cardinalities[pair]
          && placed[pair] < cardinalities[pair]
          && !require(trail, pair)) {
        return false;
      }
    }
    return true;
  }

  private void count(int[] candidates) {
    Arrays.fill(placed, 0);
    Arrays.fill(possible, 0);
    for (int i = 0; i < area; i++) {
      int own = candidates[variables[i]];
      int mates = candidates[variables[area + i]];
      int[] tally =
          CandidateTrail.isSingle(own) && CandidateTrail.isSingle(mates) ? placed : possible;
      for (int a = own; a != 0; a &= a - 1) {
        int row = Integer.numberOfTrailingZeros(a) * symbols;
        for (int b = mates; b != 0; b &= b - 1) {
          tally[row + Integer.numberOfTrailingZeros(b)]++;
        }
      }
    }
    for (int pair = 0; pair < placed.length; pair++) {
      possible[pair] += placed[pair];
    }
  }

  /** The pair is used up, so where one half of it stands the other cannot. */
  private boolean exclude(CandidateTrail trail, int pair) {
    int a = 1 << (pair / symbols);
    int b = 1 << (pair % symbols);
    int allowed = cardinalities[pair];
    for (int i = 0; i < area; i++) {
      boolean first = trail.candidates[variables[i]] == a;
      boolean second = trail.candidates[variables[area + i]] == b;
      if (first && second && allowed > 0) {
        allowed--;
      } else if ((first || second)
          && !remove(trail, variables[first ? area + i : i], first ? b : a, pair)) {
        return false;
      }
    }
    return true;
  }

  /** The pair needs all the places that it has left, or more. */
  private boolean require(CandidateTrail trail, int pair) {
    if (possible[pair] < cardinalities[pair]) {
      return fail(trail, ~pair);
    }
    int a = 1 << (pair / symbols);
    int b = 1 << (pair % symbols);
    for (int i = 0; i < area; i++) {
      boolean open =
          (trail.candidates[variables[i]] & a) != 0
              && (trail.candidates[variables[area + i]] & b) != 0;
      if (open
          && !(remove(trail, variables[i], ~a, ~pair)
              && remove(trail, variables[area + i], ~b, ~pair))) {
        return false;
      }
    }
    return true;
  }

  /** The detail is the pair that was excluded, or the complement of the one that was required. */
  @Override
  protected void explain(CandidateTrail trail, int variable, int removed, int detail, Blame blame) {
    int pair = detail < 0 ? ~detail : detail;
    int a = 1 << (pair / symbols);
    int b = 1 << (pair % symbols);
    for (int i = 0; i < area; i++) {
      int first = variables[i];
      int second = variables[area + i];
      if (first == variable || second == variable) {
        if (detail >= 0) {
          blame.addAll(first + second - variable);
        }
      } else if (detail >= 0) {
        if (trail.candidates[first] == a && trail.candidates[second] == b) {
          blame.addAll(first);
          blame.addAll(second);
        }
      } else if ((trail.candidates[first] & a) == 0
          && ((trail.candidates[second] & b) != 0
              || trail.levelOf(first, a) <= trail.levelOf(second, b))) {
        blame.add(first, a);
      } else {
        blame.add(second, b);
      }
    }
  }
}
