package org.soleproof.family.moves.sliding;

import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.geometry.Point;

/**
 * The fewest steps that numbered tiles need: each one's distance from its goal, and two more for
 * each that must leave its own row or column to let others pass (Hansson, Mayer and Yung, 1992).
 */
final class TileDistance {
  private final int height;
  private final int[][] goals;
  private final int[][] cells;

  /**
   * The rows and then the columns. A tile that is in its own line has its goal along that, plus
   * one.
   */
  private final int[][] lines;

  private final int[] tails;

  TileDistance(int width, int height, List<Point> goals, SlidingTray tray) {
    this.height = height;
    this.goals = goals.stream().map(TileDistance::pair).toArray(int[][]::new);
    cells =
        IntStream.range(0, tray.size())
            .mapToObj(tray::pointOf)
            .map(TileDistance::pair)
            .toArray(int[][]::new);
    lines = new int[height + width][Math.max(width, height)];
    tails = new int[Math.max(width, height)];
  }

  private static int[] pair(Point cell) {
    return new int[] {cell.x(), cell.y()};
  }

  /** For tiles at these places of the tray. */
  int of(int[] places) {
    int steps = 0;
    for (int tile = 0; tile < places.length; tile++) {
      int[] at = cells[places[tile]];
      int[] goal = goals[tile];
      steps += Math.abs(at[0] - goal[0]) + Math.abs(at[1] - goal[1]);
      if (at[1] == goal[1]) {
        lines[at[1]][at[0]] = goal[0] + 1;
      }
      if (at[0] == goal[0]) {
        lines[height + at[0]][at[1]] = goal[1] + 1;
      }
    }
    for (int[] line : lines) {
      steps += 2 * outOfOrder(line);
    }
    return steps;
  }

  /** How many are not in a longest ascending run. It clears the line. */
  private int outOfOrder(int[] line) {
    int longest = 0;
    int others = 0;
    for (int i = 0; i < line.length; i++) {
      if (line[i] > 0) {
        int length = 0;
        while (length < longest && tails[length] < line[i]) {
          length++;
        }
        tails[length] = line[i];
        line[i] = 0;
        if (length == longest) {
          longest++;
        } else {
          others++;
        }
      }
    }
    return others;
  }
}
