package org.soleproof.family.latin.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.model.Ints;

/**
 * The cells of one square, numbered from 0 in reading order, and after them the unknowns. The grid
 * and each group of unknowns is a <em>plane</em>, within which cells have neighbours.
 */
public record Cells(int width, int height, List<Unknowns> unknowns) {
  /** What a step gives that leaves its plane. */
  public static final int OUTSIDE = -1;

  /**
   * A run of cells, laid out in rows.
   *
   * @param group empty for the grid
   */
  public record Plane(int first, int count, int width, Optional<Unknowns> group) {
    public int height() {
      return (count + width - 1) / width;
    }

    public int rowOf(int cell) {
      return (cell - first) / width;
    }

    public int columnOf(int cell) {
      return (cell - first) % width;
    }

    /** The cell in a row and a column that are counted from 0, or {@link #OUTSIDE}. */
    public int cellAt(int row, int column) {
      return row < 0 || column < 0 || column >= width || row * width + column >= count
          ? OUTSIDE
          : first + row * width + column;
    }

    public Ints cells() {
      return Ints.of(IntStream.range(first, first + count).toArray());
    }
  }

  public Cells {
    unknowns = List.copyOf(unknowns);
  }

  public static Cells square(int size) {
    return new Cells(size, size, List.of());
  }

  /** The name for a row and a column that are counted from 1. */
  public static String at(int row, int column) {
    return "R" + row + "C" + column;
  }

  public static Ints reversed(Ints cells) {
    return Ints.of(
        IntStream.range(0, cells.size()).map(i -> cells.get(cells.size() - 1 - i)).toArray());
  }

  /** As a design file gives it: one number for a square, or else width x height. */
  public String sizeText() {
    return width == height ? Integer.toString(width) : width + "x" + height;
  }

  /** The cells of the grid alone. */
  public int area() {
    return width * height;
  }

  /** The cells of the grid and the unknowns. */
  public int count() {
    int count = area();
    for (Unknowns group : unknowns) {
      count += group.count();
    }
    return count;
  }

  public Plane main() {
    return new Plane(0, area(), width, Optional.empty());
  }

  /** The grid, and then each group. A list is laid out in rows as wide as the grid. */
  public List<Plane> planes() {
    List<Plane> planes = new ArrayList<>(List.of(main()));
    int first = area();
    for (Unknowns group : unknowns) {
      planes.add(
          new Plane(
              first, group.count(), group.isGrid() ? group.columns() : width, Optional.of(group)));
      first += group.count();
    }
    return planes;
  }

  public Plane planeOf(int cell) {
    if (cell < area()) {
      return main();
    }
    return planes().stream()
        .filter(plane -> cell < plane.first() + plane.count())
        .findFirst()
        .orElseThrow();
  }

  public String name(int cell) {
    Plane plane = planeOf(cell);
    return plane.group().isPresent()
        ? plane.group().get().nameOf(cell - plane.first())
        : at(cell / width + 1, cell % width + 1);
  }

  /** A whole plane of more than four cells goes by its own name. */
  public String names(Ints cells) {
    if (cells.size() > 4 && !unknowns.isEmpty()) {
      Plane plane = planeOf(cells.get(0));
      if (cells.equals(plane.cells())) {
        return plane.group().map(Unknowns::name).orElse(CellNames.GRID);
      }
    }
    return cells.stream().mapToObj(this::name).collect(Collectors.joining(" "));
  }

  /** The place outside the grid from which a whole row or column is seen in this order. */
  public String sideName(Ints line) {
    int first = line.get(0);
    boolean down = line.size() == 1 && height == 1;
    int row = line.size() > 1 ? line.get(1) / width : first / width + (down ? 1 : 0);
    int column = line.size() > 1 ? line.get(1) % width : first % width + (down ? 0 : 1);
    return at(2 * (first / width) - row + 1, 2 * (first % width) - column + 1);
  }

  /** The cell that lies this far from another in its plane, or {@link #OUTSIDE}. */
  public int step(int cell, int down, int right) {
    Plane plane = planeOf(cell);
    return plane.cellAt(plane.rowOf(cell) + down, plane.columnOf(cell) + right);
  }

  /** The grid's cells that are met by stepping from a row and a column, which is left out. */
  public Ints ray(int fromRow, int fromColumn, int down, int right) {
    var cells = new Ints.Builder();
    for (int row = fromRow + down, column = fromColumn + right;
        row >= 0 && row < height && column >= 0 && column < width;
        row += down, column += right) {
      cells.add(row * width + column);
    }
    return cells.build();
  }

  /** A column or row as seen from the top (side 0), the bottom, the left or the right (side 3). */
  public Ints seenFrom(int side, int index) {
    int edge = side % 2 == 0 ? -1 : side < 2 ? height : width;
    int step = side % 2 == 0 ? 1 : -1;
    return side < 2 ? ray(edge, index, step, 0) : ray(index, edge, 0, step);
  }

  /** All columns or rows as they are seen from one side. */
  public List<Ints> seenFrom(int side) {
    return IntStream.range(0, side < 2 ? width : height)
        .mapToObj(index -> seenFrom(side, index))
        .toList();
  }

  /** The one of the cells that lies nearest to another. */
  public int nearest(Ints cells, int other) {
    return Collections.min(
        cells.stream().boxed().toList(),
        Comparator.comparingInt(
            cell ->
                Math.abs(cell / width - other / width) + Math.abs(cell % width - other % width)));
  }

  /** The cells that share a side with this one, ascending. */
  public Ints neighbours(int cell) {
    return Ints.of(
        IntStream.of(step(cell, -1, 0), step(cell, 0, -1), step(cell, 0, 1), step(cell, 1, 0))
            .filter(other -> other != OUTSIDE)
            .toArray());
  }

  public boolean shareSide(Ints pair) {
    return neighbours(pair.get(0)).sortedContains(pair.get(1));
  }

  /** The 2x2 block whose top left is this cell, in reading order; or none at a plane's edge. */
  public Ints block(int cell) {
    return step(cell, 1, 1) == OUTSIDE
        ? Ints.EMPTY
        : Ints.of(cell, cell + 1, step(cell, 1, 0), step(cell, 1, 1));
  }
}
