package org.soleproof.family.moves.lights;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.geometry.Site;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Label;
import org.soleproof.picture.LabelGrid;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;

/**
 * Lights that count modulo a number, and the buttons that advance them. Both are numbered from 0.
 *
 * @param buttons for each, the lights that it advances; one that is listed twice advances twice
 * @param width that of the grid, if the buttons are its cells, or else 0
 */
record Lights(int modulus, List<Integer> start, List<List<Integer>> buttons, int width) {
  private static final int LONGEST_ROW = 20;

  String nameOf(int button) {
    return width == 0 ? "button " + (button + 1) : Site.cell(button % width, button / width).name();
  }

  /** Numbers for all lights or all buttons, as the rows of a solution. */
  List<String> rows(List<Integer> numbers) {
    int length = width == 0 ? numbers.size() : width;
    return IntStream.range(0, numbers.size() / length)
        .mapToObj(
            row ->
                numbers.subList(row * length, (row + 1) * length).stream()
                    .map(String::valueOf)
                    .collect(Collectors.joining(" ")))
        .toList();
  }

  /** Squares with these numbers, shaded unless they are 0. */
  Drawing draw(List<Integer> numbers, String shade, IntFunction<String> spots) {
    int length = width == 0 ? Math.min(numbers.size(), LONGEST_ROW) : width;
    Drawing squares =
        Drawing.inPrint(
            drawing -> {
              for (int i = 0; i < numbers.size(); i++) {
                int row = i / length;
                Polygon cell = Polygon.square(i % length, row);
                drawing.area(
                    cell, Pen.line(Pen.GREY, 0.03).filled(numbers.get(i) == 0 ? Pen.PAPER : shade));
                drawing.text(
                    cell.centre(),
                    String.valueOf(numbers.get(i)),
                    0.45,
                    numbers.get(i) == 0 ? Pen.GREY : Pen.INK);
                drawing.spot(spots.apply(i), cell);
              }
            });
    LabelGrid panel =
        squares.panel(
            "", LabelGrid.Arrangement.SQUARES, length, (numbers.size() + length - 1) / length);
    for (int i = 0; i < numbers.size(); i++) {
      panel.put(
          i % length,
          i / length,
          new Label(
              spots.apply(i),
              String.valueOf(numbers.get(i)),
              numbers.get(i) == 0 ? Label.UNSHADED : 1));
    }
    return squares;
  }
}
