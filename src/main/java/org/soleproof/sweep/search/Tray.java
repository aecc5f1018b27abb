package org.soleproof.sweep.search;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.soleproof.family.packing.PieceChoice;
import org.soleproof.family.packing.PieceChoice.Site;
import org.soleproof.geometry.Point;
import org.soleproof.model.Ints;

/** One board as plain arrays: its sites in the order of filling, and what each placement takes. */
final class Tray {
  /** The table of clashes has a bit for each pair, so this many fill 250 MB. */
  private static final int MOST_PLACEMENTS = 45_000;

  /** The searches recurse, and keep a row of that table, for each piece. */
  private static final int MOST_PIECES = 200;

  /** The searches start at a first site, even on a board where no piece fits. */
  private static final Site UNUSED = new Site(Point.ORIGIN, false, Ints.EMPTY);

  final Subsets subsets;
  final List<Site> sites;

  /** By placement. */
  final int[] kindOf;

  /** By placement, ascending. One that has none cannot be used. */
  final int[][] sitesOf;

  /** By kind, the fewest sites that it takes; more than there are if it fits nowhere. */
  final int[] area;

  private Tray(Subsets subsets, List<Site> ordered, int[] kindOf) {
    this.subsets = subsets;
    this.sites = ordered;
    this.kindOf = kindOf;
    var taken = new Ints.Builder[kindOf.length];
    Arrays.setAll(taken, placement -> new Ints.Builder());
    for (int site = 0; site < ordered.size(); site++) {
      for (int placement : ordered.get(site).users().toArray()) {
        taken[placement].add(site);
      }
    }
    sitesOf = new int[kindOf.length][];
    area = new int[subsets.kinds()];
    Arrays.fill(area, ordered.size() + 1);
    for (int placement = 0; placement < kindOf.length; placement++) {
      sitesOf[placement] = taken[placement].toArray();
      if (sitesOf[placement].length > 0) {
        area[kindOf[placement]] = Math.min(area[kindOf[placement]], sitesOf[placement].length);
      }
    }
  }

  /** Empty if the board is beyond these searches. */
  static Optional<Tray> of(PieceChoice choice, Subsets subsets) {
    int[] kinds = choice.kinds().toArray();
    if (kinds.length > MOST_PLACEMENTS || subsets.size() > MOST_PIECES) {
      return Optional.empty();
    }
    return choice
        .sites()
        .filter(sites -> sites.size() <= MOST_PLACEMENTS / 4)
        .map(sites -> sites.isEmpty() ? List.of(UNUSED) : sites)
        .map(sites -> new Tray(subsets, SiteOrder.of(sites), kinds));
  }

  /** The set that a solution uses. */
  int[] setOf(int[] solution) {
    int[] set = new int[solution.length];
    for (int i = 0; i < set.length; i++) {
      set[i] = kindOf[solution[i]];
    }
    Arrays.sort(set);
    return set;
  }

  /** The areas of the pieces that a quota leaves to choose from, ascending. */
  int[] optionalAreas(Quota quota) {
    return areas(kind -> quota.allowed[kind] - quota.needed[kind]);
  }

  /** The areas of so many copies of each kind, ascending. */
  int[] areas(IntUnaryOperator copies) {
    var areas = new Ints.Builder();
    for (int kind = 0; kind < area.length; kind++) {
      for (int copy = copies.applyAsInt(kind); copy > 0; copy--) {
        areas.add(area[kind]);
      }
    }
    return areas.build().sorted().toArray();
  }

  /** The most sites that a solution within the quota can leave empty. */
  int slack(Quota quota) {
    int slack = sites.size() - Arrays.stream(optionalAreas(quota), 0, quota.free).sum();
    for (int kind = 0; kind < area.length; kind++) {
      slack -= quota.needed[kind] * area[kind];
    }
    return slack;
  }
}
