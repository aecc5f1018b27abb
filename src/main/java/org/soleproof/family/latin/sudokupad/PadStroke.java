package org.soleproof.family.latin.sudokupad;

import java.util.List;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** A line or an arrow in a drawing. */
record PadStroke(List<PadPoint> points, PadColour colour, double thickness, boolean arrow) {
  private static final int MOST_POINTS = 2000;

  /** A line may run beside another, a little off the middles of its cells. */
  private static final double ASIDE = 0.3;

  static PadStroke of(JsonFields line, PadPoint origin, boolean arrow) {
    if (line.items("wayPoints").size() > MOST_POINTS) {
      throw line.place().error("a line has more points than the limit of " + MOST_POINTS);
    }
    return new PadStroke(
        line.items("wayPoints").stream()
            .map(point -> PadPoint.of(point).plus(-origin.y(), -origin.x()))
            .toList(),
        PadColour.of(line.text("color").orElse("black")),
        line.get("thickness").map(PadPoint::decimal).orElse(1.0),
        arrow);
  }

  PadPoint first() {
    return points.get(0);
  }

  PadPoint last() {
    return points.get(points.size() - 1);
  }

  /**
   * The cells that it runs through, or none unless it plainly steps from cell to cell of the grid.
   */
  Ints path(Cells cells) {
    var path = new Ints.Builder();
    for (int i = 0; i < points.size(); i++) {
      PadPoint point = points.get(i);
      // The ends are drawn short of a circle, or for a head.
      double aside = i == 0 || i == points.size() - 1 ? 0.48 : ASIDE;
      if (point.cell(cells) == Cells.OUTSIDE
          || Math.abs(point.y() - point.middle().y()) > aside
          || Math.abs(point.x() - point.middle().x()) > aside) {
        return Ints.EMPTY;
      }
      PadPoint from = points.get(Math.max(0, i - 1));
      int down = point.row() - from.row();
      int right = point.column() - from.column();
      int steps = Math.max(Math.abs(down), Math.abs(right));
      if ((down != 0 && right != 0 && Math.abs(down) != Math.abs(right))
          || path.size() > cells.area()) {
        return Ints.EMPTY;
      }
      for (int step = 0; step <= steps; step++) {
        path.addUnlessLast(
            cells.step(
                from.cell(cells), step * Integer.signum(down), step * Integer.signum(right)));
      }
    }
    return path.size() < 2 ? Ints.EMPTY : path.build();
  }

  /** Lines of one style are taken to mean one thing. */
  List<Object> style() {
    return List.of(colour, Math.round(thickness));
  }

  String look() {
    return colour.word() + (arrow ? " arrows" : " lines");
  }
}
