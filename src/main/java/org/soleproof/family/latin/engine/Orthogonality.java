package org.soleproof.family.latin.engine;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;

/**
 * Two squares in which each pair of symbols meets as often as the product of their copies in a row.
 */
final class Orthogonality extends Propagator {
  private final int area;
  private final int symbols;
  private final int[] cardinalities;
  private final int[] placed;
  private final int[] possible;

  Orthogonality(LatinGrid grid, int first, int second) {
    super(
        IntStream.of(first, second)
            .flatMap(square -> IntStream.range(square * grid.area(), (square + 1) * grid.area()))
            .toArray(),
        true);
    area = grid.area();
    symbols = grid.symbols().count();
    cardinalities =
        IntStream.range(0, symbols * symbols)
            .map(
                pair ->
                    grid.symbols().copies(pair / symbols) * grid.symbols().copies(pair % symbols))
            .toArray();
    placed = new int[cardinalities.length];
    possible = new int[cardinalities.length];
  }

  @Override
  boolean propagate(CandidateTrail domains) {
    count(domains.candidates);
    int before = domains.size;
    // After a removal the counts are stale. It is queued again then, behind the cheaper
    // propagators.
    for (int pair = 0; pair < cardinalities.length && domains.size == before; pair++) {
      if (placed[pair] >= cardinalities[pair]
          && possible[pair] > cardinalities[pair]
          && !exclude(domains, pair)) {
        return false;
      }
      if (possible[pair] <= cardinalities[pair]
          && placed[pair] < cardinalities[pair]
          && !require(domains, pair)) {
        return false;
      }
    }
    return true;
  }

  private void count(int[] candidates) {
    Arrays.fill(placed, 0);
    Arrays.fill(possible, 0);
    for (int i = 0; i < area; i++) {
      int own = candidates[cells[i]];
      int mates = candidates[cells[area + i]];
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
  private boolean exclude(CandidateTrail domains, int pair) {
    int a = 1 << (pair / symbols);
    int b = 1 << (pair % symbols);
    int allowed = cardinalities[pair];
    for (int i = 0; i < area; i++) {
      boolean first = domains.candidates[cells[i]] == a;
      boolean second = domains.candidates[cells[area + i]] == b;
      if (first && second && allowed > 0) {
        allowed--;
      } else if ((first || second)
          && !domains.remove(cells[first ? area + i : i], first ? b : a, this, pair)) {
        return false;
      }
    }
    return true;
  }

  /** The pair needs all the places that it has left, or more. */
  private boolean require(CandidateTrail domains, int pair) {
    int a = 1 << (pair / symbols);
    int b = 1 << (pair % symbols);
    for (int i = 0; i < area; i++) {
      boolean open =
          (domains.candidates[cells[i]] & a) != 0 && (domains.candidates[cells[area + i]] & b) != 0;
      if (open == (possible[pair] == cardinalities[pair])
          && !(domains.remove(cells[i], ~a, this, ~pair)
              && domains.remove(cells[area + i], ~b, this, ~pair))) {
        return false;
      }
    }
    return true;
  }

  /** The detail is the pair that was excluded, or the complement of the one that was required. */
  @Override
  public void explain(
      CandidateTrail domains, int cell, int removed, int detail, ConflictAnalysis conflict) {
    int pair = detail < 0 ? ~detail : detail;
    int a = 1 << (pair / symbols);
    int b = 1 << (pair % symbols);
    for (int i = 0; i < area; i++) {
      int first = cells[i];
      int second = cells[area + i];
      if (first == cell || second == cell) {
        if (detail >= 0) {
          conflict.blameAll(first + second - cell);
        }
      } else if (detail >= 0) {
        if (domains.candidates[first] == a && domains.candidates[second] == b) {
          conflict.blameAll(first);
          conflict.blameAll(second);
        }
      } else if ((domains.candidates[first] & a) == 0
          && ((domains.candidates[second] & b) != 0
              || domains.levelOf(first, a) <= domains.levelOf(second, b))) {
        conflict.blame(first, a);
      } else {
        conflict.blame(second, b);
      }
    }
  }
}
