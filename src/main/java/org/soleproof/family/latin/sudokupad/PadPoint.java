package org.soleproof.family.latin.sudokupad;

import java.util.stream.IntStream;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** A place in a drawing, in cells from the top left corner of the grid. */
record PadPoint(double y, double x) {
  /** How far a drawing may lie from where it belongs. */
  static final double SLACK = 0.06;

  private static final int FARTHEST = 1000;

  static PadPoint of(Node pair) {
    if (pair.items().size() != 2) {
      throw pair.place().error("a position must be a row and a column in [ ]");
    }
    return new PadPoint(decimal(pair.items().get(0)), decimal(pair.items().get(1)));
  }

  static double decimal(Node node) {
    Scalar number = node.scalar("a measure");
    if (!number.word().matches("-?\\d{0,9}\\.?\\d{1,30}([eE][+-]?\\d{1,3})?")
        || Math.abs(Double.parseDouble(number.word())) > FARTHEST) {
      throw node.place()
          .error("a measure must be a number up to " + FARTHEST + ", not " + number.quoted());
    }
    return Double.parseDouble(number.word());
  }

  static boolean isNear(double measure, double wanted) {
    return Math.abs(measure - wanted) < SLACK;
  }

  PadPoint plus(double down, double right) {
    return new PadPoint(y + down, x + right);
  }

  double distance(PadPoint other) {
    return Math.hypot(y - other.y, x - other.x);
  }

  int row() {
    return (int) Math.floor(y);
  }

  int column() {
    return (int) Math.floor(x);
  }

  /** The middle of the cell that it lies in. */
  PadPoint middle() {
    return new PadPoint(row() + 0.5, column() + 0.5);
  }

  int cell(Cells cells) {
    return cells.main().cellAt(row(), column());
  }

  /**
   * The cell in whose middle it lies, the two on whose edge, or those at whose corner. None if it
   * lies anywhere else.
   */
  Ints touched(Cells cells) {
    if (!isNear(2 * y, Math.rint(2 * y)) || !isNear(2 * x, Math.rint(2 * x))) {
      return Ints.EMPTY;
    }
    Ints touched =
        Ints.of(
            IntStream.range(0, 4)
                .map(i -> plus(i < 2 ? -0.25 : 0.25, i % 2 == 0 ? -0.25 : 0.25).cell(cells))
                .distinct()
                .toArray());
    return touched.stream().anyMatch(cell -> cell == Cells.OUTSIDE) ? Ints.EMPTY : touched;
  }
}
