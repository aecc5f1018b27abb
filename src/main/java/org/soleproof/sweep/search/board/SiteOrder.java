package org.soleproof.sweep.search.board;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.packing.PieceChoice.SweepSite;
import org.soleproof.geometry.FillOrder;
import org.soleproof.geometry.Point;

/**
 * The order in which sites are filled: along the board's longest extent, so that the frontier is
 * short. The last stretch is wider than it is long, and is filled sideways. Its far edge then stops
 * a hopeless branch at once, which spares from two thirds to six sevenths of the search.
 */
final class SiteOrder {
  private SiteOrder() {}

  static List<SweepSite> of(List<SweepSite> sites) {
    List<Point> shape = positions(sites);
    List<Integer> axes = FillOrder.axes(shape);
    int[] levels = FillOrder.levels(shape, axes.get(0));
    int lastStretch = Math.min(levels.length, FillOrder.levels(shape, axes.get(1)).length + 1) / 2;
    List<SweepSite> ordered = new ArrayList<>(sites);
    ordered.sort(comparing(SweepSite::position, FillOrder.of(shape)));
    if (lastStretch > 0) {
      int turn = levels[levels.length - lastStretch];
      List<SweepSite> tail =
          ordered.subList(
              (int) sites.stream().filter(site -> site.position().on(axes.get(0)) < turn).count(),
              sites.size());
      tail.sort(comparing(SweepSite::position, FillOrder.of(positions(tail))));
    }
    return ordered;
  }

  /** The axis along which the order starts out. */
  static int mainAxis(List<SweepSite> sites) {
    return FillOrder.axes(positions(sites)).get(0);
  }

  private static List<Point> positions(List<SweepSite> sites) {
    return sites.stream().map(SweepSite::position).toList();
  }
}
