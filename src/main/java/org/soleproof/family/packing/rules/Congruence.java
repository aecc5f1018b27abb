package org.soleproof.family.packing.rules;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Tiling;
import org.soleproof.geometry.Vector;

/** Tells which pieces can be turned and carried onto some cells, by measuring in real space. */
final class Congruence {
  private static final double TOLERANCE = 1e-6;

  /** Points are compared in boxes this small, set off so that none lies on a box's wall. */
  private static final double BOXES_PER_UNIT = 61;

  private static final double BOX_OFFSET = 1 / Math.PI;

  private static final int MOST_CELLS_REMEMBERED = 200_000;

  private final Tiling tiling;
  private final boolean flip;
  private final List<PointCloud> pieces = new ArrayList<>();
  private final Map<Map<Point, Character>, BitSet> known = new HashMap<>();
  private int cellsRemembered;

  /** Coloured points that fix some cells, measured from their centre of gravity. */
  private record PointCloud(List<Vector> points, List<Character> colours, double spread) {}

  /** Three axes at right angles. */
  private record Frame(Vector first, Vector second, Vector third) {
    /** Along one point and towards another; or, if that is in line, anywhere. */
    static Frame of(Vector along, Vector towards) {
      Vector first = along.unit();
      Vector across = first.cross(towards);
      Vector third =
          (across.length() > TOLERANCE ? across : first.cross(new Vector(1, Math.E, Math.PI)))
              .unit();
      return new Frame(first, third.cross(first), third);
    }

    Point boxOf(Vector point) {
      return new Point(box(point.dot(first)), box(point.dot(second)), box(point.dot(third)));
    }

    private static int box(double at) {
      return (int) Math.floor(at * BOXES_PER_UNIT + BOX_OFFSET);
    }

    /** Where the page's normal points, as seen in this frame. */
    Vector upright() {
      return new Vector(first.z(), second.z(), third.z());
    }
  }

  /** Prepares to recognise pieces, which without {@code flip} must keep their face up. */
  Congruence(Tiling tiling, boolean flip, List<Map<Point, Character>> pieces) {
    this.tiling = tiling;
    this.flip = flip;
    for (Map<Point, Character> cells : pieces) {
      this.pieces.add(bodyOf(cells));
    }
  }

  /** The indexes of the pieces that can lie on these cells and show these colours. */
  synchronized BitSet piecesLike(Map<Point, Character> cells) {
    BitSet alike = known.get(cells);
    if (alike == null) {
      alike = new BitSet();
      PointCloud body = bodyOf(cells);
      for (int index = 0; index < pieces.size(); index++) {
        alike.set(index, areAlike(pieces.get(index), body));
      }
      cellsRemembered += cells.size();
      if (cellsRemembered > MOST_CELLS_REMEMBERED) {
        known.clear();
        cellsRemembered = cells.size();
      }
      known.put(cells, alike);
    }
    return alike;
  }

  /**
   * A ball is fixed by its centre. Any other cell needs its corners, drawn in so that they are its
   * own.
   */
  private PointCloud bodyOf(Map<Point, Character> cells) {
    List<Vector> points = new ArrayList<>();
    List<Character> colours = new ArrayList<>();
    var sum = new Vector(0, 0, 0);
    for (var cell : cells.entrySet()) {
      Point centre = tiling.centre(cell.getKey());
      for (Point corner : tiling.isRound() ? List.of(centre) : tiling.corners(cell.getKey())) {
        Vector point = tiling.locate(corner.plus(centre)).times(0.5);
        points.add(point);
        colours.add(cell.getValue());
        sum = sum.plus(point);
      }
    }
    Vector middle = sum.times(1.0 / points.size());
    double spread = 0;
    for (int i = 0; i < points.size(); i++) {
      points.set(i, points.get(i).minus(middle));
      spread += points.get(i).dot(points.get(i));
    }
    return new PointCloud(points, colours, Math.sqrt(spread / points.size()));
  }

  /**
   * A rotation is fixed by what it does to two points, so all pairs that lie as two of the piece's
   * do are tried.
   */
  private boolean areAlike(PointCloud piece, PointCloud other) {
    if (piece.points().size() != other.points().size() || !near(piece.spread(), other.spread())) {
      return false;
    }
    if (piece.points().size() == 1) {
      return piece.colours().equals(other.colours());
    }
    Vector far = piece.points().get(0);
    for (Vector point : piece.points()) {
      far = point.length() > far.length() ? point : far;
    }
    Vector aside = far;
    for (Vector point : piece.points()) {
      aside = point.cross(far).length() > aside.cross(far).length() ? point : aside;
    }
    Frame own = Frame.of(far, aside);
    Map<Point, Character> look = new HashMap<>();
    for (int i = 0; i < piece.points().size(); i++) {
      look.put(own.boxOf(piece.points().get(i)), piece.colours().get(i));
    }
    for (Vector first : other.points()) {
      if (near(first.length(), far.length())) {
        for (Vector second : other.points()) {
          if (near(second.length(), aside.length())
              && near(second.minus(first).length(), aside.minus(far).length())) {
            Frame frame = Frame.of(first, second);
            if ((flip || near(frame.upright().dot(own.upright()), 1))
                && shows(other, frame, look)) {
              return true;
            }
          }
        }
      }
    }
    return false;
  }

  private static boolean shows(PointCloud body, Frame frame, Map<Point, Character> look) {
    for (int i = 0; i < body.points().size(); i++) {
      if (!body.colours().get(i).equals(look.get(frame.boxOf(body.points().get(i))))) {
        return false;
      }
    }
    return true;
  }

  private static boolean near(double a, double b) {
    return Math.abs(a - b) < TOLERANCE;
  }
}
