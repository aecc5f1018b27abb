package org.soleproof.sweep.search.board;

import static java.util.Comparator.comparing;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.packing.PieceChoice.Site;
import org.soleproof.geometry.FillOrder;
import org.soleproof.geometry.Point;

/**
 * The order in which sites are filled: along the board's longest extent, so that the frontier is
 * short. The last stretch is wider than it is long, and is filled sideways. Its far edge then stops
 * a hopeless branch at once, which spares from two thirds to six sevenths of the search.
 */
final class SiteOrder {
  private SiteOrder() {}

  static List<Site> of(List<Site> sites) {
    List<Point> shape = positions(sites);
    List<Integer> axes = FillOrder.axes(shape);
    int[] levels = FillOrder.levels(shape, axes.get(0));
    int lastStretch = Math.min(levels.length, FillOrder.levels(shape, axes.get(1)).length + 1) / 2;
    List<Site> ordered = new ArrayList<>(sites);
    ordered.sort(comparing(Site::position, FillOrder.of(shape)));
    if (lastStretch > 0) {
      int turn = levels[levels.length - lastStretch];
      List<Site> tail =
          ordered.subList(
              (int) sites.stream().filter(site -> site.position().on(axes.get(0)) < turn).count(),
              sites.size());
      tail.sort(comparing(Site::position, FillOrder.of(positions(tail))));
    }
    return ordered;
  }

  /** The axis along which the order starts out. */
  static int mainAxis(List<Site> sites) {
    return FillOrder.axes(positions(sites)).get(0);
  }

  private static List<Point> positions(List<Site> sites) {
    return sites.stream().map(Site::position).toList();
  }
}
