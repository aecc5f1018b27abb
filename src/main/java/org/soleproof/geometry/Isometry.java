package org.soleproof.geometry;

import java.util.Collection;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A rotation or reflection of a square grid within its plane.
 *
 * @param centre twice the site that stays put
 */
public record Isometry(Motion motion, Point centre) {
  /** All eight about the middle of these cells, the identity first. */
  static List<Isometry> about(Collection<Site> cells) {
    // Any symmetry of the cells keeps the centre of the box round them.
    var centre = new Point(span(cells, Site::x), span(cells, Site::y), 0);
    return Lattice.SQUARE.motions().stream()
        .filter(motion -> motion.keepsAxis(2))
        .map(motion -> new Isometry(motion, centre))
        .toList();
  }

  private static int span(Collection<Site> cells, ToIntFunction<Site> axis) {
    IntSummaryStatistics extremes = cells.stream().mapToInt(axis).summaryStatistics();
    return extremes.getMin() + extremes.getMax();
  }

  public Site apply(Site site) {
    Point image = motion.apply(new Point(2 * site.x(), 2 * site.y(), 0).minus(centre)).plus(centre);
    return new Site(image.x() / 2, image.y() / 2);
  }

  public boolean isRotation() {
    return motion.isRotation();
  }
}
