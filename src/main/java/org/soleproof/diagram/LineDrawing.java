package org.soleproof.diagram;

import java.util.Arrays;
import java.util.List;
import org.soleproof.model.Ints;
import org.soleproof.picture.Xy;

/** Draws a diagram as text, in Braille patterns of two by four dots. */
final class LineDrawing {
  private static final int COLUMNS = 60;
  private static final int ROWS = 21;
  private static final int LONGEST_LABEL = 8;
  private static final int MARGIN = LONGEST_LABEL / 2 + 1;
  private static final int STEPS = 600;
  private static final char NO_DOTS = 0x2800;

  /** The bit of each dot, by its row and column within a character. */
  private static final int[][] DOTS = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};

  private final char[][] cells = new char[ROWS][COLUMNS + 2 * MARGIN];

  private LineDrawing() {
    for (char[] row : cells) {
      Arrays.fill(row, NO_DOTS);
    }
  }

  /** The rows, or none if a label is too long or would be wider than its characters are many. */
  static List<String> of(DiagramLayout plan, List<String> labels) {
    if (labels.stream()
        .anyMatch(
            label -> label.length() > LONGEST_LABEL || label.chars().anyMatch(c -> c >= 0x1100))) {
      return List.of();
    }
    var drawing = new LineDrawing();
    for (Ints line : plan.diagram().lines()) {
      List<Xy> trace = plan.trace(line);
      for (int i = 1; i < trace.size(); i++) {
        drawing.segment(trace.get(i - 1), trace.get(i));
      }
    }
    for (int node = 0; node < labels.size(); node++) {
      drawing.label(plan.spots().get(node), labels.get(node));
    }
    return Arrays.stream(drawing.cells)
        .map(row -> new String(row).replace(NO_DOTS, ' ').stripTrailing())
        .filter(row -> !row.isEmpty())
        .toList();
  }

  private void segment(Xy from, Xy to) {
    for (int step = 0; step <= STEPS; step++) {
      dot(
          from.x() + (to.x() - from.x()) * step / STEPS,
          from.y() + (to.y() - from.y()) * step / STEPS);
    }
  }

  private void dot(double x, double y) {
    int across = across(x);
    int down = down(y);
    if (down >= 0 && down / 4 < ROWS && across >= 0 && across / 2 < cells[0].length) {
      cells[down / 4][across / 2] |= (char) DOTS[down % 4][across % 2];
    }
  }

  private void label(Xy spot, String text) {
    text.getChars(
        0, text.length(), cells[down(spot.y()) / 4], across(spot.x()) / 2 - text.length() / 2);
  }

  private static int across(double x) {
    return (int) Math.round(2 * MARGIN + x / 100 * (2 * COLUMNS - 1));
  }

  private static int down(double y) {
    return (int) Math.round(2 + y / 100 * 4 * (ROWS - 1));
  }
}
