package org.soleproof.backend.cover.frontier;

import java.util.Comparator;
import java.util.Optional;
import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.model.Ints;

/**
 * Spends a symmetry on the holes. If it swaps two halves of the board and every solution has the
 * same number of holes, then a solution or its image has no more holes in the first half than in
 * the second. Only those are searched, and one with strictly fewer counts twice. A search wastes
 * most of its time on starts that are loose, and this forbids them.
 *
 * <p>A hole <em>costs</em> 2 in the first half, 1 on the axis and 0 in the second half. The rule is
 * then that the costs add up to at most the number of holes.
 *
 * @param costs for each place
 * @param end the first place from which all costs are 0
 */
record Balance(Ints costs, int end) {

  /** The balance that is settled earliest in the fill order, if any applies. */
  static Optional<Balance> of(Cover cover, AreaBudget budget) {
    if (!budget.isExact() || budget.spare() <= 0) {
      return Optional.empty();
    }
    return cover.automorphisms().stream()
        .flatMap(symmetry -> under(symmetry.items(), cover.placeCount()).stream())
        .min(Comparator.comparingLong(Balance::lateness));
  }

  private static Optional<Balance> under(Ints images, int places) {
    int[] costs = new int[places];
    int end = 0;
    boolean moves = false;
    for (int place = 0; place < places; place++) {
      int image = images.get(place);
      if (images.get(image) != place) {
        return Optional.empty();
      }
      costs[place] = 1 + Integer.signum(image - place);
      end = costs[place] > 0 ? place + 1 : end;
      moves |= image != place;
    }
    // A mirror along the fill order prunes little, and the running cost would multiply the states.
    return moves && end <= places * 3L / 4 + 1
        ? Optional.of(new Balance(Ints.of(costs), end))
        : Optional.empty();
  }

  private long lateness() {
    long moment = 0;
    for (int place = 0; place < end; place++) {
      moment += (long) place * costs.get(place);
    }
    return moment;
  }
}
