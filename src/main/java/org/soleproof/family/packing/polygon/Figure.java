package org.soleproof.family.packing.polygon;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/**
 * A simple polygon with whole corners. It runs clockwise on the page from its first corner in
 * reading order, and has no corner on a straight side.
 */
record Figure(List<Point> corners) {
  Figure {
    List<Point> given = corners;
    List<Point> bends =
        IntStream.range(0, given.size())
            .filter(i -> turn(at(given, i - 1), given.get(i), at(given, i + 1)) != 0)
            .mapToObj(given::get)
            .collect(Collectors.toCollection(ArrayList::new));
    if (doubledArea(bends) < 0) {
      Collections.reverse(bends);
    }
    Collections.rotate(bends, -bends.indexOf(Collections.min(bends)));
    corners = List.copyOf(bends);
  }

  static Point at(List<Point> loop, int index) {
    return loop.get(Math.floorMod(index, loop.size()));
  }

  static long turn(Point a, Point b, Point c) {
    return (long) (b.x() - a.x()) * (c.y() - a.y()) - (long) (b.y() - a.y()) * (c.x() - a.x());
  }

  /** Positive if the loop runs clockwise on the page. */
  static long doubledArea(List<Point> loop) {
    return IntStream.range(0, loop.size())
        .mapToLong(i -> turn(Point.ORIGIN, loop.get(i), at(loop, i + 1)))
        .sum();
  }

  Figure map(UnaryOperator<Point> motion) {
    return new Figure(corners.stream().map(motion).toList());
  }

  /**
   * One of the eight motions of the square: so many quarter turns, and from 4 on a reflection too.
   */
  static Point turned(Point point, int motion) {
    Point image = motion < 4 ? point : new Point(-point.x(), point.y(), 0);
    for (int turn = 0; turn < motion % 4; turn++) {
      image = new Point(-image.y(), image.x(), 0);
    }
    return image;
  }

  Figure inCorner() {
    return map(Point.least(corners).times(-1)::plus);
  }

  static Polygon drawn(List<Point> loop) {
    return new Polygon(loop.stream().map(corner -> new Xy(corner.x(), corner.y())).toList());
  }

  /** For a point that is on no side. */
  static boolean contains(List<Point> loop, Xy point) {
    boolean inside = false;
    for (int i = 0; i < loop.size(); i++) {
      Point a = loop.get(i);
      Point b = at(loop, i + 1);
      inside ^=
          (a.y() > point.y()) != (b.y() > point.y())
              && point.x() < a.x() + (point.y() - a.y()) * (b.x() - a.x()) / (b.y() - a.y());
    }
    return inside;
  }
}
