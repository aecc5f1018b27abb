package org.soleproof.family.grid.bitmap;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A black-and-white picture, one pixel for each cell of a puzzle. */
public final class Bitmap {
  private final int width;
  private final int height;
  private final boolean[] black;

  /** Asks about each cell, counted in reading order. */
  public Bitmap(int width, int height, IntPredicate isBlack) {
    this.width = width;
    this.height = height;
    black = new boolean[width * height];
    for (int cell = 0; cell < black.length; cell++) {
      black[cell] = isBlack.test(cell);
    }
  }

  /** From rows of equal length, in which {@code #} is black. */
  static Bitmap ofRows(List<String> rows) {
    String cells = String.join("", rows);
    return new Bitmap(rows.get(0).length(), rows.size(), cell -> cells.charAt(cell) == '#');
  }

  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  public boolean isBlack(int cell) {
    return black[cell];
  }

  public Bitmap inverted() {
    return new Bitmap(width, height, cell -> !black[cell]);
  }

  public List<String> rows() {
    return IntStream.range(0, height)
        .mapToObj(
            row ->
                IntStream.range(row * width, (row + 1) * width)
                    .mapToObj(cell -> black[cell] ? "#" : ".")
                    .collect(Collectors.joining()))
        .toList();
  }
}
