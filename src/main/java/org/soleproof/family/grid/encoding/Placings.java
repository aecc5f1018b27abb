package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;
import org.soleproof.stop.Deadline;

/** Lists the ways in which shapes can lie on a board. */
public final class Placings {
  /** A group that could have more shapes than this is stated by its size instead. */
  private static final int MOST_SHAPES = 80;

  private static final int LARGEST_LISTED = 12;

  private Placings() {}

  /** Every connected set of so many open cells that has the first, unless there are very many. */
  public static Optional<List<List<Site>>> around(
      CellGrid grid, Site first, int size, Predicate<Site> open) {
    List<List<Site>> shapes = new ArrayList<>();
    return size <= LARGEST_LISTED
            && grow(
                grid,
                new ArrayList<>(),
                List.of(first),
                new HashSet<>(Set.of(first)),
                size,
                open,
                shapes)
        ? Optional.of(shapes)
        : Optional.empty();
  }

  /** Every connected set of up to four open cells, once each. */
  public static List<List<Site>> small(CellGrid grid, int size, Predicate<Site> open) {
    return grid.cells(open).stream()
        .flatMap(
            first ->
                around(grid, first, size, cell -> cell.compareTo(first) > 0 && open.test(cell))
                    .orElseThrow()
                    .stream())
        .toList();
  }

  /** Redelmeier's method: a cell that has been tried is left out of all later shapes. */
  private static boolean grow(
      CellGrid grid,
      List<Site> shape,
      List<Site> untried,
      Set<Site> seen,
      int size,
      Predicate<Site> open,
      List<List<Site>> shapes) {
    for (int i = 0;
        i < untried.size() && shape.size() < size && shapes.size() <= MOST_SHAPES;
        i++) {
      shape.add(untried.get(i));
      if (shape.size() == size) {
        shapes.add(List.copyOf(shape));
      } else {
        List<Site> rest = new ArrayList<>(untried.subList(i + 1, untried.size()));
        int known = rest.size();
        for (Site next : grid.neighbours(untried.get(i))) {
          if (open.test(next) && seen.add(next)) {
            rest.add(next);
          }
        }
        grow(grid, shape, rest, seen, size, open, shapes);
        rest.subList(known, rest.size()).forEach(seen::remove);
      }
      shape.remove(shape.size() - 1);
    }
    return shapes.size() <= MOST_SHAPES;
  }

  /**
   * Every rectangle of open cells that has a clue's cell, and the clue's area if it is known. The
   * clue's cell need not be open.
   */
  public static List<List<Site>> rectangles(CellGrid grid, Clue clue, Predicate<Site> open) {
    List<List<Site>> rectangles = new ArrayList<>();
    Site centre = clue.site();
    List<Site> column = new ArrayList<>(grid.ray(centre, Bearing.UP, open));
    Collections.reverse(column);
    int middle = column.size();
    column.add(centre);
    column.addAll(grid.ray(centre, Bearing.DOWN, open));
    int[] lefts =
        column.stream().mapToInt(cell -> grid.ray(cell, Bearing.LEFT, open).size()).toArray();
    int[] rights =
        column.stream().mapToInt(cell -> grid.ray(cell, Bearing.RIGHT, open).size()).toArray();
    for (int top = 0; top <= middle; top++) {
      int left = Integer.MAX_VALUE;
      int right = Integer.MAX_VALUE;
      for (int bottom = top; bottom < column.size(); bottom++) {
        left = Math.min(left, lefts[bottom]);
        right = Math.min(right, rights[bottom]);
        int height = bottom - top + 1;
        for (int width = 1; width <= left + right + 1 && bottom >= middle; width++) {
          for (int before = Math.max(0, width - 1 - right);
              before <= Math.min(left, width - 1)
                  && (!clue.isKnown() || width * height == clue.value());
              before++) {
            rectangles.add(rectangle(column.get(top).plus(-2 * before, 0), width, height));
          }
        }
      }
    }
    return rectangles;
  }

  private static List<Site> rectangle(Site corner, int width, int height) {
    Deadline.checkpoint();
    List<Site> cells = new ArrayList<>(width * height);
    for (int cell = 0; cell < width * height; cell++) {
      cells.add(corner.plus(cell % width * 2, cell / width * 2));
    }
    return cells;
  }

  /**
   * The distinct ways to turn and flip a shape, each in reading order from a cell at the origin.
   */
  public static Set<List<Site>> turns(List<Site> shape) {
    Set<List<Site>> turns = new LinkedHashSet<>();
    for (Isometry motion : new Board(1, 1).symmetries()) {
      List<Site> cells = shape.stream().map(motion::apply).sorted().toList();
      turns.add(
          cells.stream().map(cell -> cell.plus(-cells.get(0).x(), -cells.get(0).y())).toList());
    }
    return turns;
  }

  /** Every way to lay one of these {@link #turns} on open cells. */
  public static List<List<Site>> of(CellGrid grid, Set<List<Site>> turns, Predicate<Site> open) {
    List<List<Site>> placings = new ArrayList<>();
    for (Site first : grid.cells()) {
      Deadline.checkpoint();
      for (List<Site> turn : turns) {
        if (turn.stream()
            .map(cell -> cell.plus(first.x(), first.y()))
            .allMatch(cell -> grid.has(cell) && open.test(cell))) {
          placings.add(turn.stream().map(cell -> cell.plus(first.x(), first.y())).toList());
        }
      }
    }
    return placings;
  }

  /** For each cell, the literals of the shapes that cover it. */
  public static Map<Site, List<Integer>> byCell(List<List<Site>> shapes, List<Integer> literals) {
    Map<Site, List<Integer>> covering = new LinkedHashMap<>();
    for (int i = 0; i < shapes.size(); i++) {
      for (Site cell : shapes.get(i)) {
        covering.computeIfAbsent(cell, unused -> new ArrayList<>()).add(literals.get(i));
      }
    }
    return covering;
  }
}
