package org.soleproof.family.latin.sudokumaker;

import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.document.Node;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** SudokuMaker's numbers for cells, edges, corners and places outside the grid. */
record MakerPlaces(Cells cells) {
  Ints cells(List<Node> ids) {
    return Ints.of(
        ids.stream()
            .mapToInt(id -> id.scalar("a cell").number("the number of a cell", cells.area() - 1))
            .toArray());
  }

  List<Ints> lists(JsonFields entry, String key) {
    return entry.items(key).stream().map(list -> cells(list.items())).toList();
  }

  /** The two cells, ascending. */
  Ints edge(JsonFields clue) {
    int id = clue.required("edge", 2 * cells.area() - 1);
    int width = cells.width();
    int cell = id / (2 * width) * width + id % width;
    int other = id % (2 * width) < width ? cells.step(cell, 0, -1) : cells.step(cell, 1, 0);
    if (other == Cells.OUTSIDE) {
      throw clue.place().error("the edge " + id + " is on the border of the grid");
    }
    return Ints.of(cell, other).sorted();
  }

  /** Of two cells that share a side. */
  int edgeId(Ints pair) {
    int width = cells.width();
    int first = pair.sorted().get(0);
    boolean across = pair.get(0) / width == pair.get(1) / width;
    return first / width * 2 * width + first % width + (across ? 1 : width);
  }

  int corners() {
    return (cells.width() + 1) * (cells.height() + 1);
  }

  Ints corner(int id) {
    int row = id / (cells.width() + 1);
    int column = id % (cells.width() + 1);
    return Ints.of(
        IntStream.range(0, 4)
            .map(i -> cells.main().cellAt(row - 1 + i / 2, column - 1 + i % 2))
            .filter(cell -> cell != Cells.OUTSIDE)
            .toArray());
  }

  int outerCells() {
    return (cells.width() + 2) * (cells.height() + 2);
  }

  /**
   * The cells that are seen from outside, or none.
   *
   * @param slope 1 along a rising diagonal, -1 along a falling one, and 0 along a row or column
   */
  Ints seen(int id, int slope) {
    int row = id / (cells.width() + 2) - 1;
    int column = id % (cells.width() + 2) - 1;
    int down = row < 0 ? 1 : row == cells.height() ? -1 : 0;
    int right = column < 0 ? 1 : column == cells.width() ? -1 : 0;
    if (down == 0 && right == 0) {
      return Ints.EMPTY;
    }
    if (slope == 0) {
      return down != 0 && right != 0 ? Ints.EMPTY : cells.ray(row, column, down, right);
    }
    return down != 0
        ? cells.ray(row, column, down, -slope * down)
        : cells.ray(row, column, -slope * right, right);
  }
}
