package org.soleproof.backend;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Ints;

/**
 * The argument that lets a search assume at most half of the holes in one half of the board.
 *
 * <p>Take a symmetry that maps solutions to solutions, and a <em>first half</em> of the places that
 * does not meet its own image, the <em>second half</em>. A hole weighs 2 in the first half, 0 in
 * the second and 1 elsewhere. Then <em>every solution has an image whose holes weigh at most their
 * number</em>, or in other words, with no more holes in the first half than in the second.
 *
 * <p>Proof: apply the symmetry again and again, until the solution comes back. Each of these images
 * has as many holes in the first half as the next has in the second. So over the whole round both
 * halves hold equally many, and the first cannot hold more in every image.
 *
 * <p>If the symmetry {@linkplain #isSwap swaps} the halves, a solution and its image together weigh
 * exactly twice the number of holes. So one that weighs less than that number stands for itself and
 * for one that weighs more, and a count may take it twice.
 *
 * <p>The proof checker has a statement of its own, {@code HoleBudget}, and never uses this one.
 *
 * @param weights of a hole, by place
 * @param isSwap whether the symmetry is its own inverse on the places
 */
public record Halving(Ints weights, boolean isSwap) {
  /**
   * Builds a first half from the candidates, taking each in turn that keeps the halves apart.
   *
   * @param images what the symmetry does to the places, which are numbered from 0
   */
  public static Halving of(int[] images, IntStream candidates) {
    int[] weights = new int[images.length];
    Arrays.fill(weights, 1);
    for (int place : candidates.toArray()) {
      if (images[place] != place && weights[place] == 1 && weights[images[place]] == 1) {
        weights[place] = 2;
        weights[images[place]] = 0;
      }
    }
    boolean isSwap = true;
    for (int place = 0; place < images.length; place++) {
      isSwap &= images[images[place]] == place;
    }
    return new Halving(Ints.of(weights), isSwap);
  }

  /** The one that prunes soonest when the places are filled in the order of their numbers. */
  public static Optional<Halving> earliest(Stream<Halving> halvings) {
    return halvings.min(Comparator.comparingLong(Halving::lateness));
  }

  /** Ascending. If it is empty, the argument says nothing. */
  public int[] firstHalf() {
    return IntStream.range(0, weights.size()).filter(place -> weights.get(place) == 2).toArray();
  }

  /** The first place from which all weights are 0. */
  public int end() {
    int end = weights.size();
    while (end > 0 && weights.get(end - 1) == 0) {
      end--;
    }
    return end;
  }

  private long lateness() {
    long moment = 0;
    for (int place = 0; place < weights.size(); place++) {
      moment += (long) place * weights.get(place);
    }
    return moment;
  }
}
