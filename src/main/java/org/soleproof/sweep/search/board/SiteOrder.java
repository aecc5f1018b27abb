package org.soleproof.sweep.search.board;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.soleproof.family.packing.PieceChoice.Site;

/**
 * The order in which sites are filled: along the board's longest extent, so that the frontier is
 * short. The last stretch is wider than it is long, and is filled sideways. Its far edge then stops
 * a hopeless branch at once, which spares from two thirds to six sevenths of the search.
 */
final class SiteOrder {
  private SiteOrder() {}

  static List<Site> of(List<Site> sites) {
    List<Integer> axes = longestFirst(sites);
    int[] levels = levels(sites, axes.get(0));
    int lastStretch = Math.min(levels.length, levels(sites, axes.get(1)).length + 1) / 2;
    List<Site> ordered = new ArrayList<>(sites);
    ordered.sort(along(axes));
    if (lastStretch > 0) {
      int turn = levels[levels.length - lastStretch];
      List<Site> tail =
          ordered.subList(
              (int) sites.stream().filter(site -> site.position().on(axes.get(0)) < turn).count(),
              sites.size());
      tail.sort(along(longestFirst(tail)));
    }
    return ordered;
  }

  /** The axis along which the order starts out. */
  static int mainAxis(List<Site> sites) {
    return longestFirst(sites).get(0);
  }

  private static List<Integer> longestFirst(List<Site> sites) {
    List<Integer> axes = new ArrayList<>(List.of(2, 1, 0));
    axes.sort(Comparator.comparingInt(axis -> -levels(sites, axis).length));
    return axes;
  }

  private static int[] levels(List<Site> sites, int axis) {
    return sites.stream().mapToInt(site -> site.position().on(axis)).distinct().sorted().toArray();
  }

  private static Comparator<Site> along(List<Integer> axes) {
    return Comparator.<Site>comparingInt(site -> site.position().on(axes.get(0)))
        .thenComparingInt(site -> site.position().on(axes.get(1)))
        .thenComparingInt(site -> site.position().on(axes.get(2)));
  }
}
