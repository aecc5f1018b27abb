package org.soleproof.geometry;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A cell, a side or a corner of a square grid, in half cells. The cell in a given column and row is
 * at (2 column, 2 row), so a side has one odd coordinate and a corner has two. Sites are ordered as
 * one reads.
 */
public record Site(int x, int y) implements Comparable<Site> {
  /** By the number of odd coordinates. */
  public enum Kind {
    CELL,
    SIDE,
    CORNER
  }

  public static Site cell(int column, int row) {
    return new Site(2 * column, 2 * row);
  }

  public Kind kind() {
    int odd = (x & 1) + (y & 1);
    return odd == 0 ? Kind.CELL : odd == 1 ? Kind.SIDE : Kind.CORNER;
  }

  public Site plus(int right, int down) {
    return new Site(x + right, y + down);
  }

  /** The four sides of a cell, or those that meet at a corner: up, right, down and left. */
  public List<Site> sides() {
    return List.of(plus(0, -1), plus(1, 0), plus(0, 1), plus(-1, 0));
  }

  /** The eight cells round a cell, clockwise from the top. They may be off the board. */
  public List<Site> ring() {
    return List.of(
        plus(0, -2),
        plus(2, -2),
        plus(2, 0),
        plus(2, 2),
        plus(0, 2),
        plus(-2, 2),
        plus(-2, 0),
        plus(-2, -2));
  }

  /** Where a half turn about the centre takes this site. Across a side, that is the next cell. */
  public Site across(Site centre) {
    return new Site(2 * centre.x - x, 2 * centre.y - y);
  }

  /** As designers write it: {@code r2c3.5} is in row 2, between columns 3 and 4. */
  public String name() {
    return "r" + coordinate(y) + "c" + coordinate(x);
  }

  private static String coordinate(int doubled) {
    return (doubled + 2) / 2 + (doubled % 2 == 0 ? "" : ".5");
  }

  @Override
  public int compareTo(Site other) {
    return y == other.y ? Integer.compare(x, other.x) : Integer.compare(y, other.y);
  }

  // Written out because linking a record's generated methods is slow at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Site that && x == that.x && y == that.y;
  }

  @Override
  public int hashCode() {
    return y * 1021 + x;
  }
}
