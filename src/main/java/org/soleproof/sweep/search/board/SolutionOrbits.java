package org.soleproof.sweep.search.board;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.soleproof.model.Ints;
import org.soleproof.model.Permutation;

/** Tells which solutions count as one. */
public final class SolutionOrbits {
  static final int NO_IMAGE = -1;

  /** For each symmetry but the identity, each placement's image. */
  final int[][] images;

  /** A random number for each placement, the same for all its images. */
  private final int[] marks;

  public SolutionOrbits(List<Permutation> symmetries, int placements) {
    images = new int[symmetries.size()][placements];
    for (int i = 0; i < images.length; i++) {
      Permutation symmetry = symmetries.get(i);
      Arrays.setAll(images[i], placement -> symmetry.imageOf(placement + 1) - 1);
    }
    marks = new int[placements];
    var random = new Random(1);
    for (int placement = 0; placement < placements; placement++) {
      int least = placement;
      for (int[] image : images) {
        least = image[placement] == NO_IMAGE ? least : Math.min(least, image[placement]);
      }
      marks[placement] = least == placement ? random.nextInt() : marks[least];
    }
  }

  /** Solutions whose placements' marks have different sums are certainly different. */
  public int mark(int placement) {
    return marks[placement];
  }

  public boolean same(int[] one, int[] other) {
    int[] sorted = other.clone();
    Arrays.sort(sorted);
    if (Arrays.equals(Ints.of(one).sorted().toArray(), sorted)) {
      return true;
    }
    for (int[] image : images) {
      if (Arrays.equals(moved(one, image), sorted)) {
        return true;
      }
    }
    return false;
  }

  /** A solution's image, ascending, so that it starts with {@link #NO_IMAGE} if it has none. */
  static int[] moved(int[] solution, int[] image) {
    int[] moved = new int[solution.length];
    for (int i = 0; i < moved.length; i++) {
      moved[i] = image[solution[i]];
    }
    Arrays.sort(moved);
    return moved;
  }
}
