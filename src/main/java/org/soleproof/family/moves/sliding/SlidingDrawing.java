package org.soleproof.family.moves.sliding;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Label;
import org.soleproof.picture.LabelGrid;
import org.soleproof.picture.Outlines;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** Trays with their blocks. */
final class SlidingDrawing {
  private SlidingDrawing() {}

  /** Adds the empty tray, this far to the right, and returns the drawing. */
  static Drawing tray(Drawing drawing, Sliding puzzle, int left) {
    drawing.area(
        Polygon.box(left, 0, puzzle.width(), puzzle.height()).inset(-0.06),
        Pen.WALL.filled(Pen.PAPER));
    drawing.area(outline(new TreeSet<>(puzzle.walls()), left), Pen.solid(Pen.INK));
    return drawing;
  }

  static Drawing piece(
      Drawing drawing, Sliding puzzle, String letter, List<Point> cells, int left) {
    drawing.area(
        outline(cells, left).stream().map(loop -> loop.inset(0.05)).toList(),
        Pen.line(Pen.INK, 0.03).filled(Pen.shade(puzzle.start().headMap(letter).size())));
    drawing.boldText(
        new Xy(left + cells.get(0).x() + 0.5, cells.get(0).y() + 0.5), letter, 0.42, Pen.INK);
    return drawing;
  }

  /** Trays side by side, each under its title. */
  static Drawing trays(
      Sliding puzzle, List<String> titles, List<Map<String, List<Point>>> contents) {
    return Drawing.inPrint(
        drawing -> {
          for (int i = 0; i < titles.size(); i++) {
            int left = i * (puzzle.width() + 1);
            tray(drawing, puzzle, left);
            drawing.text(new Xy(left + puzzle.width() / 2.0, -0.45), titles.get(i), 0.4, Pen.GREY);
            contents.get(i).forEach((letter, cells) -> piece(drawing, puzzle, letter, cells, left));
          }
        });
  }

  /** Adds a panel with the letters of pieces that lie on these cells. */
  static void label(
      Drawing drawing, Sliding puzzle, String title, Map<String, List<Point>> pieces) {
    LabelGrid panel =
        drawing.panel(title, LabelGrid.Arrangement.SQUARES, puzzle.width(), puzzle.height());
    for (int y = 0; y < puzzle.height(); y++) {
      for (int x = 0; x < puzzle.width(); x++) {
        panel.put(x, y, Label.plain(puzzle.walls().contains(new Point(x, y, 0)) ? "#" : "."));
      }
    }
    pieces.forEach(
        (letter, cells) -> {
          var label = new Label("", letter, puzzle.start().headMap(letter).size());
          cells.forEach(cell -> panel.put(cell.x(), cell.y(), label));
        });
  }

  static List<Polygon> outline(Collection<Point> cells, int left) {
    return Outlines.of(
        cells.stream().map(cell -> Polygon.square(left + cell.x(), cell.y())).toList());
  }
}
