package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.picture.Numbers;

/** Finds the grids in a spreadsheet's rows, which may have empty rows and columns round them. */
final class SheetWindow {
  private static final List<Integer> USUAL_SIZES = List.of(4, 6, 9, 12, 16, 25);
  private static final int SUDOKU = 9;

  private final List<TypedRow> rows;
  private final int width;
  private final int[] usedRows;
  private final int[] usedColumns;

  /** Takes rows of one width. */
  SheetWindow(List<TypedRow> all) {
    rows = withoutSpacers(all);
    width = rows.get(0).width();
    usedRows = usedRows(rows);
    usedColumns = usedColumns(rows);
  }

  private static int[] usedRows(List<TypedRow> rows) {
    return IntStream.range(0, rows.size()).filter(y -> !rows.get(y).isEmpty()).toArray();
  }

  private static int[] usedColumns(List<TypedRow> rows) {
    return IntStream.range(0, rows.get(0).width())
        .filter(x -> rows.stream().anyMatch(row -> !row.cells().get(x).isEmpty()))
        .toArray();
  }

  private static int span(int[] used) {
    return used.length == 0 ? 0 : used[used.length - 1] - used[0] + 1;
  }

  /** Drops the empty rows and columns that stand between the boxes of a 9x9 sudoku. */
  private static List<TypedRow> withoutSpacers(List<TypedRow> all) {
    if (all.stream()
        .flatMap(row -> row.cells().stream())
        .anyMatch(cell -> TypedSudoku.numberIn(cell) > SUDOKU)) {
      return all;
    }
    Set<Integer> gapRows =
        spacers(usedRows(all), y -> all.get(y).cells().stream().allMatch(TypedSudoku::isBlank));
    Set<Integer> gapColumns =
        spacers(usedColumns(all), x -> all.stream().allMatch(row -> row.cells().get(x).isEmpty()));
    return without(all, gapRows).stream()
        .map(row -> row.with(without(row.cells(), gapColumns)))
        .toList();
  }

  private static Set<Integer> spacers(int[] used, IntPredicate isEmpty) {
    return span(used) == SUDOKU + 2 && isEmpty.test(used[0] + 3) && isEmpty.test(used[0] + 7)
        ? Set.of(used[0] + 3, used[0] + 7)
        : Set.of();
  }

  private static <T> List<T> without(List<T> items, Set<Integer> gaps) {
    return IntStream.range(0, items.size())
        .filter(i -> !gaps.contains(i))
        .mapToObj(items::get)
        .toList();
  }

  /** The rows of each grid, with the empty rows beside it, or none if they make no whole grids. */
  List<List<TypedRow>> grids() {
    if (size() > 0) {
      return List.of(rows);
    }
    if (usedRows.length == width) {
      return List.of(rows.stream().filter(row -> !row.isEmpty()).toList());
    }
    int side =
        USUAL_SIZES.stream()
            .filter(n -> n >= span(usedColumns) && n <= width)
            .findFirst()
            .orElse(width);
    List<List<TypedRow>> apart = new ArrayList<>();
    for (int first = 0, from = 0; first < usedRows.length; ) {
      int next = first;
      while (next < usedRows.length && usedRows[next] < usedRows[first] + side) {
        next++;
      }
      int to = next < usedRows.length ? usedRows[next] : rows.size();
      int end = usedRows[next - 1] + 1;
      if (to - from < side || (to == end && to < rows.size())) {
        return stacked(side);
      }
      apart.add(rows.subList(from, to));
      from = end;
      first = next;
    }
    return apart;
  }

  private List<List<TypedRow>> stacked(int side) {
    int end = usedRows[usedRows.length - 1] + 1;
    int count = (end + side - 1) / side;
    return count * side > rows.size()
        ? List.of()
        : IntStream.range(0, count).mapToObj(i -> rows.subList(i * side, (i + 1) * side)).toList();
  }

  /** The side of the one grid that the rows hold, or 0. */
  private int size() {
    int extent = Math.max(span(usedRows), span(usedColumns));
    int room = Math.min(rows.size(), width);
    int least =
        Math.max(
            extent,
            rows.stream()
                .flatMap(row -> row.cells().stream())
                .mapToInt(TypedSudoku::numberIn)
                .filter(number -> number <= room)
                .max()
                .orElse(0));
    boolean square = rows.size() == width;
    boolean filled = span(usedRows) == least && span(usedColumns) == least;
    if (extent > room) {
      return 0;
    }
    if (filled && USUAL_SIZES.contains(least)) {
      return least;
    }
    if (square && USUAL_SIZES.contains(width)) {
      return width;
    }
    // With few givens, a short piece of a larger grid must not pass for a small one.
    return USUAL_SIZES.stream()
        .filter(side -> side >= least && side <= room && side >= Math.min(width - 2, SUDOKU))
        .findFirst()
        .orElse(
            square || (filled && room < Math.max(rows.size(), width) && least == width)
                ? width
                : 0);
  }

  /** The one grid, of rows that {@link #grids} has given. */
  TypedSudoku grid(ImportNotes imported) {
    int size = size();
    Place place = rows.get(usedRows.length == 0 ? 0 : usedRows[0]).place();
    if (size == 0 || (size == width && size == rows.size())) {
      requireSquare(rows, true);
      if (span(usedRows) == size - 1
          && span(usedColumns) == size - 1
          && usedRows[0] == 1
          && usedColumns[0] == 1) {
        imported.warn(
            place,
            "the empty first row and column are taken to be part of the grid; if they are a margin, remove them");
      }
      return new TypedSudoku(rows);
    }
    // A sheet with a margin was saved whole, and so lacks any empty rows and columns at its end.
    boolean margin =
        starts(usedRows, size, rows.size())[0] + starts(usedColumns, size, width)[0] > 0;
    List<int[]> corners = new ArrayList<>();
    for (int top : starts(usedRows, size, rows.size() + (margin ? size : 0))) {
      for (int left : starts(usedColumns, size, width + (margin ? size : 0))) {
        corners.add(new int[] {top, left});
      }
    }
    boolean doubtful = corners.size() > 1;
    if (doubtful) {
      corners.removeIf(corner -> hasClash(window(corner, size)));
    }
    if (corners.size() > 1) {
      corners.removeIf(corner -> corner[0] != corner[1]);
    }
    if (corners.size() != 1) {
      throw place.error(
          "it is unclear which of the empty rows and columns belong to this grid of "
              + size
              + "x"
              + size
              + "; copy just the grid, or write 0 in its empty cells");
    }
    int[] corner = corners.get(0);
    if (doubtful || rows.size() == width) {
      imported.warn(
          rows.get(corner[0]).place(),
          "the grid is taken to be "
              + size
              + "x"
              + size
              + ", and to start here in column "
              + (corner[1] + 1)
              + (doubtful ? ", though its edge is empty" : "")
              + "; write 0 in its empty cells to say otherwise");
    }
    return new TypedSudoku(window(corner, size));
  }

  private static int[] starts(int[] used, int size, int length) {
    return used.length == 0
        ? new int[] {0}
        : IntStream.rangeClosed(
                Math.max(0, used[used.length - 1] - size + 1), Math.min(used[0], length - size))
            .toArray();
  }

  private List<TypedRow> window(int[] corner, int size) {
    var none = new TypedRow(rows.get(rows.size() - 1).place(), "", List.of());
    return IntStream.range(corner[0], corner[0] + size)
        .mapToObj(y -> (y < rows.size() ? rows.get(y) : none).slice(corner[1], size))
        .toList();
  }

  private static boolean hasClash(List<TypedRow> grid) {
    int size = grid.size();
    int height = LatinGrid.usualBoxHeight(size);
    Set<List<Object>> seen = new HashSet<>();
    for (int cell = 0; cell < size * size; cell++) {
      String text = grid.get(cell / size).cells().get(cell % size);
      if (!TypedSudoku.isBlank(text)
          && !seen.add(List.of(cell / size / height, cell % size / (size / height), text))) {
        return true;
      }
    }
    return false;
  }

  /** Refuses the first row that has not a cell for each row. */
  static void requireSquare(List<TypedRow> rows, boolean separated) {
    for (TypedRow row : rows) {
      if (row.width() != rows.size()) {
        throw row.place()
            .error(
                "this row has "
                    + Numbers.counted(row.width(), "cell")
                    + ", but the grid has "
                    + Numbers.counted(rows.size(), "row")
                    + "; "
                    + (separated
                        ? "copy just the grid, with its empty cells"
                        : "write . for an empty cell, and put several grids below each other"));
      }
    }
  }
}
