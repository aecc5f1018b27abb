package org.soleproof.geometry;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The order that runs along a shape's longest extent, so that the frontier across it is short. */
public final class FillOrder {
  private FillOrder() {}

  /** The axes, from the one on which the points have the most levels to the one with the fewest. */
  public static List<Integer> axes(List<Point> shape) {
    int[] extent = new int[Point.AXES];
    Arrays.setAll(extent, axis -> levels(shape, axis).length);
    List<Integer> axes = new ArrayList<>(List.of(2, 1, 0));
    axes.sort((a, b) -> extent[b] - extent[a]);
    return axes;
  }

  /** The different coordinates that the points have on an axis, ascending. */
  public static int[] levels(List<Point> shape, int axis) {
    return shape.stream().mapToInt(point -> point.on(axis)).distinct().sorted().toArray();
  }

  /** Compares any points, whether or not they are the shape's. */
  public static Comparator<Point> of(List<Point> shape) {
    List<Integer> axes = axes(shape);
    return (p, q) -> {
      for (int axis : axes) {
        if (p.on(axis) != q.on(axis)) {
          return Integer.compare(p.on(axis), q.on(axis));
        }
      }
      return 0;
    };
  }
}
