package org.soleproof.picture;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Traces the edge of a group of cells, on any grid whose cells meet side to side. */
public final class Outlines {
  /** Corners nearer than the inverse of this are the same one. */
  private static final double GRAIN = 4096;

  private static final long SPREAD = 0x9E3779B97F4A7C15L;
  private static final double STRAIGHT = 1e-6;

  /** Not a record: each side is itself alone, and a record's equality is slow to link. */
  private static final class Side {
    final Xy from;
    final Xy to;

    Side(Xy from, Xy to) {
      this.from = from;
      this.to = to;
    }
  }

  private Outlines() {}

  /** One loop for each part and each hole. Cells that meet at a corner alone are kept apart. */
  public static List<Polygon> of(Collection<Polygon> cells) {
    Map<Long, List<Side>> leaving = new LinkedHashMap<>();
    for (Polygon cell : cells) {
      int step = cell.signedArea() > 0 ? 1 : -1;
      for (int i = 0; i < cell.corners().size(); i++) {
        Xy from = cell.corner(i);
        Xy to = cell.corner(i + step);
        if (!sidesAt(leaving, to).removeIf(side -> key(side.to) == key(from))) {
          sidesAt(leaving, from).add(new Side(from, to));
        }
      }
    }
    List<Polygon> loops = new ArrayList<>();
    for (List<Side> sides : leaving.values()) {
      while (!sides.isEmpty()) {
        loops.add(follow(sides.get(0), leaving));
      }
    }
    return loops;
  }

  private static List<Side> sidesAt(Map<Long, List<Side>> leaving, Xy corner) {
    return leaving.computeIfAbsent(key(corner), unused -> new ArrayList<>());
  }

  /** An odd factor keeps keys apart, and spreads those of a grid, whose low bits are all zero. */
  private static long key(Xy corner) {
    return SPREAD
        * ((Math.round(corner.x() * GRAIN) << Integer.SIZE) + Math.round(corner.y() * GRAIN));
  }

  private static Polygon follow(Side first, Map<Long, List<Side>> leaving) {
    List<Xy> corners = new ArrayList<>();
    Side side = first;
    do {
      Side last = side;
      List<Side> choices = sidesAt(leaving, last.to);
      side = Collections.max(choices, Comparator.comparingDouble(next -> rightTurn(last, next)));
      choices.remove(side);
      if (Math.abs(rightTurn(last, side)) > STRAIGHT) {
        corners.add(side.from);
      }
    } while (!side.equals(first));
    return new Polygon(corners);
  }

  private static double rightTurn(Side before, Side after) {
    Xy u = before.to.plus(-before.from.x(), -before.from.y());
    Xy v = after.to.plus(-after.from.x(), -after.from.y());
    return Math.atan2(u.x() * v.y() - u.y() * v.x(), u.x() * v.x() + u.y() * v.y());
  }
}
