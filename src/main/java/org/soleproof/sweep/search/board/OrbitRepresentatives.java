package org.soleproof.sweep.search.board;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.backend.Halving;
import org.soleproof.model.Ints;

/**
 * Picks one solution of each class as its representative, in a way that lets a search skip most
 * others. The representative has the lightest holes; then the lowest kind on the first site, where
 * a hole ranks last; then the lowest placements.
 *
 * <p>If a symmetry swaps two halves of the board, the weights are those of its {@link Halving}, so
 * the representative's holes weigh at most their number. And if a symmetry keeps all weights, the
 * site that it brings to the first place, a <em>twin</em>, cannot hold a lower kind in the
 * representative.
 */
public final class OrbitRepresentatives {
  /** By site. */
  public final int[] weights;

  /** A representative's holes weigh at most this much each, on average. */
  public final int meanWeight;

  public final int[] twins;

  private final PlacementTable table;
  private final SolutionOrbits orbits;

  /** By placement, the weight of its sites. */
  private final int[] covers;

  public OrbitRepresentatives(PlacementTable table, SolutionOrbits orbits) {
    this.table = table;
    this.orbits = orbits;
    List<int[]> motions = siteMotions();
    Optional<int[]> halves =
        Halving.earliest(motions.stream().map(this::halvingAlongMainAxis).filter(Halving::isSwap))
            .filter(best -> best.firstHalf().length > 0)
            .map(best -> best.weights().toArray());
    meanWeight = halves.isPresent() ? 1 : 2;
    int count = table.sites.size();
    boolean holes = !table.sites.stream().allMatch(site -> site.required());
    weights =
        holes
            ? halves.orElse(IntStream.range(0, count).map(i -> 2 * i < count ? 2 : 0).toArray())
            : new int[count];
    twins =
        motions.stream()
            .filter(
                motion -> IntStream.range(0, count).allMatch(i -> weights[motion[i]] == weights[i]))
            .mapToInt(motion -> Arrays.stream(motion).boxed().toList().indexOf(0))
            .filter(site -> site != 0)
            .distinct()
            .toArray();
    covers = new int[table.kindOf.length];
    for (int placement = 0; placement < covers.length; placement++) {
      for (int site : table.sitesOf[placement]) {
        covers[placement] += weights[site];
      }
    }
  }

  /** What the symmetries that turn every solution into one of the same set do to the sites. */
  private List<int[]> siteMotions() {
    List<int[]> motions = new ArrayList<>();
    for (int[] image : orbits.images) {
      if (IntStream.range(0, image.length)
          .allMatch(
              i ->
                  image[i] != SolutionOrbits.NO_IMAGE
                      && table.kindOf[image[i]] == table.kindOf[i])) {
        motions.add(onSites(image));
      }
    }
    return motions;
  }

  /** A site is known by the placements that take it. Those that have the same go in order. */
  private int[] onSites(int[] image) {
    Map<Ints, Deque<Integer>> byUsers = new HashMap<>();
    for (int site = 0; site < table.sites.size(); site++) {
      byUsers
          .computeIfAbsent(table.sites.get(site).users(), unused -> new ArrayDeque<>())
          .add(site);
    }
    int[] motion = new int[table.sites.size()];
    for (int site = 0; site < motion.length; site++) {
      Ints moved = table.sites.get(site).users().map(placement -> image[placement]).sorted();
      motion[site] = requireNonNull(byUsers.get(moved)).remove();
    }
    return motion;
  }

  private Halving halvingAlongMainAxis(int[] motion) {
    int axis = SiteOrder.mainAxis(table.sites);
    IntUnaryOperator level = site -> table.sites.get(site).position().on(axis);
    return Halving.of(
        motion,
        IntStream.range(0, motion.length)
            .filter(site -> level.applyAsInt(site) < level.applyAsInt(motion[site])));
  }

  /** Whether no image of the solution that uses the same set comes before it. */
  public boolean isRepresentative(int[] solution, int[] set) {
    long rank = rank(solution);
    for (int[] image : orbits.images) {
      long other = rank(solution, image);
      if (other <= rank) {
        int[] moved = SolutionOrbits.moved(solution, image);
        if (Arrays.equals(table.setOf(moved), set)
            && (other < rank || Arrays.compare(moved, Ints.of(solution).sorted().toArray()) < 0)) {
          return false;
        }
      }
    }
    return true;
  }

  private long rank(int[] solution) {
    long rank = 0;
    for (int placement : solution) {
      rank -= merit(placement);
    }
    return rank;
  }

  private long rank(int[] solution, int[] image) {
    long rank = 0;
    for (int placement : solution) {
      if (image[placement] == SolutionOrbits.NO_IMAGE) {
        return Long.MAX_VALUE;
      }
      rank -= merit(image[placement]);
    }
    return rank;
  }

  /** The more weight the pieces cover, the lighter are the holes. */
  private long merit(int placement) {
    int first =
        table.sitesOf[placement][0] == 0 ? table.subsets.kinds() - table.kindOf[placement] : 0;
    return ((long) covers[placement] << Integer.SIZE) + first;
  }
}
