package org.soleproof.family.latin.grid;

import java.util.Collections;
import java.util.Comparator;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/**
 * Cells by name: {@code R1C1} is the top left. Row or column 0, or one past the size, is outside
 * the grid.
 */
public final class Cells {
  private static final Pattern NAME = Pattern.compile("(?i)R(\\d{1,3})C(\\d{1,3})");

  private Cells() {}

  public static String name(int cell, int size) {
    return at(cell / size % size + 1, cell % size + 1);
  }

  public static String names(Ints cells, int size) {
    return cells.stream().mapToObj(cell -> name(cell, size)).collect(Collectors.joining(" "));
  }

  /** The place outside the grid from which a whole row or column is seen in this order. */
  public static String sideName(Ints line, int size) {
    int first = line.get(0);
    int second = line.size() > 1 ? line.get(1) : first + size;
    return at(2 * (first / size) - second / size + 1, 2 * (first % size) - second % size + 1);
  }

  /** The name for a row and a column that are counted from 1. */
  public static String at(int row, int column) {
    return "R" + row + "C" + column;
  }

  /** Reads one cell within the grid. */
  public static int read(String name, int size, Function<String, BadInputException> fault) {
    int[] at = position(name, fault);
    if (!isInside(at[0], size) || !isInside(at[1], size)) {
      throw fault.apply(name + " is outside the grid, which ends at " + at(size, size));
    }
    return at[0] * size + at[1];
  }

  /** Reads names between spaces or commas. {@code R1C1-R1C4} is a run along a row or column. */
  public static Ints readAll(String text, int size, Function<String, BadInputException> fault) {
    var cells = new Ints.Builder();
    for (String word : text.strip().split("[\\s,;]+", 0)) {
      String[] ends = word.split("[-–]", 2);
      int from = read(ends[0], size, fault);
      int to = read(ends[ends.length - 1], size, fault);
      if (from / size != to / size && from % size != to % size) {
        throw fault.apply(
            word + " does not run along a row or a column; list its cells one by one");
      }
      int step = Integer.signum(to - from) * (from / size == to / size ? 1 : size);
      for (int cell = from; cell != to; cell += step) {
        cells.add(cell);
      }
      cells.add(to);
    }
    return cells.build();
  }

  /** Reads a place beside the grid, as the row or column that is seen from there. */
  public static Ints readSide(String name, int size, Function<String, BadInputException> fault) {
    int[] at = position(name, fault);
    int down = at[0] == -1 ? 1 : at[0] == size ? -1 : 0;
    int right = at[1] == -1 ? 1 : at[1] == size ? -1 : 0;
    Ints line = (down == 0) == (right == 0) ? Ints.EMPTY : ray(name, down, right, size, fault);
    if (line.isEmpty()) {
      throw fault.apply(
          name
              + " is not beside a row or a column; write such as R0C2 for above the grid, or "
              + at(2, size + 1)
              + " for its right");
    }
    return line;
  }

  /** The cells met by stepping from a place, which is left out, until the grid ends. */
  public static Ints ray(
      String name, int down, int right, int size, Function<String, BadInputException> fault) {
    int[] at = position(name, fault);
    return ray(at[0], at[1], down, right, size);
  }

  /** The same, from a row and a column that are counted from 0. */
  public static Ints ray(int fromRow, int fromColumn, int down, int right, int size) {
    var cells = new Ints.Builder();
    for (int row = fromRow + down, column = fromColumn + right;
        isInside(row, size) && isInside(column, size);
        row += down, column += right) {
      cells.add(row * size + column);
    }
    return cells.build();
  }

  /** A column or row as seen from the top (side 0), the bottom, the left or the right (side 3). */
  public static Ints seenFrom(int side, int index, int size) {
    int edge = side % 2 == 0 ? -1 : size;
    int step = side % 2 == 0 ? 1 : -1;
    return side < 2 ? ray(edge, index, step, 0, size) : ray(index, edge, 0, step, size);
  }

  /** The one of the cells that lies nearest to another. */
  public static int nearest(Ints cells, int other, int size) {
    return Collections.min(
        cells.stream().boxed().toList(),
        Comparator.comparingInt(
            cell -> Math.abs(cell / size - other / size) + Math.abs(cell % size - other % size)));
  }

  /** The cells that share a side with this one, ascending. */
  public static Ints neighbours(int cell, int size) {
    return Ints.of(
        IntStream.of(cell - size, cell - 1, cell + 1, cell + size)
            .filter(
                other ->
                    other >= 0
                        && other < size * size
                        && (other / size == cell / size || other % size == cell % size))
            .toArray());
  }

  public static boolean shareSide(Ints pair, int size) {
    return neighbours(pair.get(0), size).sortedContains(pair.get(1));
  }

  public static Ints reversed(Ints cells) {
    return Ints.of(
        IntStream.range(0, cells.size()).map(i -> cells.get(cells.size() - 1 - i)).toArray());
  }

  private static boolean isInside(int index, int size) {
    return index >= 0 && index < size;
  }

  private static int[] position(String name, Function<String, BadInputException> fault) {
    Matcher parts = NAME.matcher(name.strip());
    if (!parts.matches()) {
      throw fault.apply(
          Phrases.quoted(name) + " is not a cell; write such as R1C2 for row 1, column 2");
    }
    return new int[] {Integer.parseInt(parts.group(1)) - 1, Integer.parseInt(parts.group(2)) - 1};
  }
}
