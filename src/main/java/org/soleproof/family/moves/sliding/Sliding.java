package org.soleproof.family.moves.sliding;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.geometry.Point;

/**
 * Blocks in a tray, as their designer stated it.
 *
 * @param start by letter, each piece's cells in reading order
 * @param goal the same, for the pieces that matter
 * @param alike sets of letters whose pieces may stand in for each other at the goal
 * @param byStep whether a move is one cell long, and not any way that one piece can go
 * @param lengthwise whether a move is one straight slide, and never across a piece's longer side
 */
record Sliding(
    int width,
    int height,
    Set<Point> walls,
    NavigableMap<String, List<Point>> start,
    NavigableMap<String, List<Point>> goal,
    List<Set<String>> alike,
    boolean byStep,
    boolean lengthwise) {
  /** The same tray from another start, or with another way to count. */
  Sliding with(NavigableMap<String, List<Point>> pieces, boolean steps) {
    return new Sliding(width, height, walls, pieces, goal, alike, steps, lengthwise);
  }

  /** Whether the pieces are single cells, each with a goal that no other may fill. */
  boolean isOfNumberedTiles() {
    return !lengthwise
        && alike.isEmpty()
        && goal.size() == start.size()
        && start.values().stream().allMatch(cells -> cells.size() == 1);
  }

  boolean hasOneGap() {
    return start.values().stream().mapToInt(List::size).sum() + walls.size() == width * height - 1;
  }

  /** The cells, shifted so that the first is at the origin. */
  static List<Point> shapeOf(List<Point> cells) {
    return cells.stream().map(cell -> cell.minus(cells.get(0))).toList();
  }

  /** The rows of a solution's grid, for pieces that lie on these cells. */
  List<String> rows(Map<String, List<Point>> pieces) {
    Map<Point, String> letters = new HashMap<>();
    pieces.forEach((letter, cells) -> cells.forEach(cell -> letters.put(cell, letter)));
    return IntStream.range(0, height)
        .mapToObj(
            y ->
                IntStream.range(0, width)
                    .mapToObj(x -> letters.getOrDefault(new Point(x, y, 0), "."))
                    .collect(joining(" ")))
        .toList();
  }
}
