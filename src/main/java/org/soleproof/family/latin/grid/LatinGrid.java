package org.soleproof.family.latin.grid;

import java.util.Arrays;
import java.util.OptionalInt;
import org.soleproof.model.Ints;

/**
 * One square, or several that are mutually orthogonal. Cells are numbered from 0 in reading order,
 * square after square.
 *
 * @param regions each cell's region, numbered from 0 without gaps, or {@link #NO_REGION}; the same
 *     in all squares, and empty if there are none
 */
public record LatinGrid(int size, Symbols symbols, Ints regions, Diagonals diagonals, int squares) {
  /** A set of symbols must fit the bits of a positive int. */
  public static final int MAX_SIZE = 31;

  public static final int NO_REGION = -1;

  public static final LatinGrid SUDOKU = sudoku(3, 3);

  /** A Latin square of the digits. */
  public static LatinGrid plain(int size) {
    return new LatinGrid(size, Symbols.digits(size), Ints.EMPTY, Diagonals.NONE, 1);
  }

  /** A sudoku with boxes of this width and height. */
  public static LatinGrid sudoku(int width, int height) {
    return new LatinGrid(
        width * height, Symbols.digits(width * height), boxes(width, height), Diagonals.NONE, 1);
  }

  /** A sudoku with the usual boxes, which at a prime size are its rows. */
  public static LatinGrid usual(int size) {
    return sudoku(size / usualBoxHeight(size), usualBoxHeight(size));
  }

  public static Ints boxes(int width, int height) {
    int size = width * height;
    int[] regions = new int[size * size];
    for (int cell = 0; cell < regions.length; cell++) {
      regions[cell] = cell / size / height * height + cell % size / width;
    }
    return Ints.of(regions);
  }

  /** The height of the usual boxes, which are as near square as can be and no higher than wide. */
  public static int usualBoxHeight(int size) {
    int height = (int) Math.sqrt(size);
    while (size % height != 0) {
      height--;
    }
    return height;
  }

  /** The cells in one square. */
  public int area() {
    return size * size;
  }

  /** The cells in all squares. */
  public int cellCount() {
    return squares * area();
  }

  /** Givens of which none is filled in. */
  public int[] blanks() {
    int[] givens = new int[cellCount()];
    Arrays.fill(givens, Symbols.BLANK);
    return givens;
  }

  /** A cell's name, with its square if there are several. */
  public String nameOf(int cell) {
    return Cells.name(cell, size) + (squares > 1 ? " in square " + (cell / area() + 1) : "");
  }

  public int regionOf(int cell) {
    return regions.isEmpty() ? NO_REGION : regions.get(cell);
  }

  /** The width of the boxes, if that is what the regions are. */
  public OptionalInt boxWidth() {
    if (regions.equals(SUDOKU.regions)) {
      return OptionalInt.of(3);
    }
    for (int width = 1; width <= size; width++) {
      if (size % width == 0 && regions.equals(boxes(width, size / width))) {
        return OptionalInt.of(width);
      }
    }
    return OptionalInt.empty();
  }

  /** Whether this is the grid of an ordinary sudoku. */
  public boolean isSudoku() {
    return squares == 1
        && diagonals == Diagonals.NONE
        && regions.equals(SUDOKU.regions)
        && symbols.areDigits();
  }
}
