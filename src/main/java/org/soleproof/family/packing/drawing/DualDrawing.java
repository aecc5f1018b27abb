package org.soleproof.family.packing.drawing;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.packing.rules.Layout;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Cell;
import org.soleproof.family.packing.rules.Packing.Container;
import org.soleproof.family.packing.rules.Packing.Touch;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** An untouchable solution as the points that its pieces take, of which no two may share one. */
public final class DualDrawing {
  public static final String CAPTION =
      "Its vertex dual: each piece as the grid points that it takes. Pieces are apart just if these"
          + " do not overlap";

  private DualDrawing() {}

  public static Optional<Drawing> of(Packing packing, Layout layout) {
    if (packing.touch() != Touch.NONE || packing.cornerTouches() > 0) {
      return Optional.empty();
    }
    if (packing.board().lattice().solid().equals(Lattice.CUBE)) {
      return Optional.of(asCells(packing, layout));
    }
    return packing.board().tiling().isFlat()
        ? Optional.of(asDots(packing, layout))
        : Optional.empty();
  }

  /** The corners of squares and cubes form a board of the same kind, one larger each way. */
  private static Drawing asCells(Packing packing, Layout layout) {
    Container board = packing.board();
    SortedMap<Point, Cell> points = new TreeMap<>();
    board
        .cells()
        .keySet()
        .forEach(
            cell ->
                corners(cell, board)
                    .forEach(point -> points.put(point, new Cell(Packing.PLAIN, false))));
    Map<Point, String> labels = new TreeMap<>();
    layout
        .labels()
        .forEach((cell, label) -> corners(cell, board).forEach(point -> labels.put(point, label)));
    Container dual = board.withCells(points);
    return PackingDrawing.solution(
        packing.withBoard(dual), Layout.of(labels, Map.of(), layout.names(), false));
  }

  private static Stream<Point> corners(Point cell, Container board) {
    return IntStream.range(0, board.depth() > 1 ? 8 : 4)
        .mapToObj(corner -> cell.plus(new Point(corner % 2, corner / 2 % 2, corner / 4)));
  }

  private static Drawing asDots(Packing packing, Layout layout) {
    Drawing drawing = PackingDrawing.solution(packing, layout);
    Map<String, String> colours = PackingDrawing.colours(packing, layout);
    layout
        .labels()
        .forEach(
            (cell, label) -> {
              for (Xy corner :
                  requireNonNull(drawing.spots().get(packing.board().nameOf(cell))).corners()) {
                drawing.circle(
                    corner,
                    0.14,
                    Pen.line(Pen.INK, 0.035).filled(requireNonNull(colours.get(label))));
              }
            });
    return drawing;
  }
}
