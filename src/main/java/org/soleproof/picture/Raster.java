package org.soleproof.picture;

import java.util.BitSet;
import java.util.List;
import org.soleproof.picture.Drawing.Mark;

/**
 * A drawing's marks on the doubled square grid, where two even coordinates are a corner and two odd
 * ones the middle of a cell. Slanted lines are left out.
 */
final class Raster {
  /** The ways in which a line can leave a point. */
  static final int LEFT = 1;

  static final int RIGHT = 2;
  static final int UP = 4;
  static final int DOWN = 8;

  /** What a cell is, as flags. */
  static final int FILLED = 1;

  static final int DARK = 2;
  static final int RULED = 4;

  /** A stroke that is thinner only rules the cells. */
  private static final double THINNEST_WALL = 0.04;

  private static final int DARKEST_LIGHT_GREY = 160;

  final int width;
  final int height;
  private final int left;
  private final int top;
  private final byte[][] arms;
  private final byte[][] cells;

  Raster(List<Mark> marks) {
    int[] bounds = {Integer.MAX_VALUE, Integer.MAX_VALUE, Integer.MIN_VALUE, Integer.MIN_VALUE};
    for (Mark mark : marks) {
      for (List<Xy> path : paths(mark)) {
        for (Xy point : path) {
          bounds[0] = Math.min(bounds[0], doubled(point.x()));
          bounds[1] = Math.min(bounds[1], doubled(point.y()));
          bounds[2] = Math.max(bounds[2], doubled(point.x()));
          bounds[3] = Math.max(bounds[3], doubled(point.y()));
        }
      }
    }
    boolean empty = bounds[0] > bounds[2];
    left = empty ? 0 : bounds[0] & ~1;
    top = empty ? 0 : bounds[1] & ~1;
    width = empty ? 0 : (bounds[2] - left + 1) | 1;
    height = empty ? 0 : (bounds[3] - top + 1) | 1;
    arms = new byte[height][width];
    cells = new byte[height / 2][width / 2];
    for (Mark mark : marks) {
      if (mark instanceof Drawing.Area area) {
        fill(area);
        area.loops().forEach(loop -> stroke(loop.corners(), loop.corners().size(), area.pen()));
      } else if (mark instanceof Drawing.Line line) {
        stroke(line.points(), line.points().size() - 1, line.pen());
      }
    }
  }

  private static List<List<Xy>> paths(Mark mark) {
    if (mark instanceof Drawing.Area area) {
      return area.loops().stream().map(Polygon::corners).toList();
    } else if (mark instanceof Drawing.Line line) {
      return List.of(line.points());
    } else if (mark instanceof Drawing.Circle circle) {
      return List.of(List.of(circle.centre()));
    }
    return mark instanceof Drawing.Text text ? List.of(List.of(text.centre())) : List.of();
  }

  private static int doubled(double coordinate) {
    return (int) Math.round(2 * coordinate);
  }

  int x(Xy point) {
    return doubled(point.x()) - left;
  }

  int y(Xy point) {
    return doubled(point.y()) - top;
  }

  int arms(int x, int y) {
    return arms[y][x];
  }

  /** The flags of a cell, by its column and row; none outside the drawing. */
  int cell(int column, int row) {
    return row < 0 || row >= cells.length || column < 0 || column >= cells[row].length
        ? 0
        : cells[row][column];
  }

  /** Whether a colour is nearer to ink than to paper. */
  static boolean isDark(String colour) {
    if (colour.length() != "#rrggbb".length() || colour.charAt(0) != '#') {
      return colour.equals(Pen.HATCHED);
    }
    int rgb = Integer.parseInt(colour, 1, colour.length(), 16);
    return (rgb >> 16) + (rgb >> 8 & 0xff) + (rgb & 0xff) < 3 * DARKEST_LIGHT_GREY;
  }

  private void stroke(List<Xy> points, int segments, Pen pen) {
    for (int i = 0; i < segments && pen.width() >= THINNEST_WALL; i++) {
      Xy from = points.get(i);
      Xy to = points.get((i + 1) % points.size());
      int x = Math.min(x(from), x(to));
      int y = Math.min(y(from), y(to));
      for (int end = Math.max(x(from), x(to)); y(from) == y(to) && x < end; x++) {
        arms[y][x] |= RIGHT;
        arms[y][x + 1] |= LEFT;
      }
      for (int end = Math.max(y(from), y(to)); x(from) == x(to) && y < end; y++) {
        arms[y][x] |= DOWN;
        arms[y + 1][x] |= UP;
      }
    }
  }

  /** A cell is inside if an odd number of upright sides pass on its left. */
  private void fill(Drawing.Area area) {
    Pen pen = area.pen();
    int flags =
        (pen.fill().equals(Pen.NONE) ? 0 : isDark(pen.fill()) ? FILLED | DARK : FILLED)
            | (pen.width() > 0 && pen.width() < THINNEST_WALL ? RULED : 0);
    if (flags == 0) {
      return;
    }
    int columns = width / 2 + 1;
    var crossings = new BitSet();
    for (Polygon loop : area.loops()) {
      for (int i = 0; i < loop.corners().size(); i++) {
        Xy from = loop.corner(i);
        Xy to = loop.corner(i + 1);
        for (int row = Math.min(y(from), y(to)) / 2; row < Math.max(y(from), y(to)) / 2; row++) {
          crossings.flip(row * columns + (x(from) + x(to)) / 4);
        }
      }
    }
    for (int start = crossings.nextSetBit(0); start >= 0; ) {
      int end = crossings.nextSetBit(start + 1);
      for (int cell = start; cell < end; cell++) {
        cells[cell / columns][cell % columns] |= (byte) flags;
      }
      start = crossings.nextSetBit(end + 1);
    }
  }
}
