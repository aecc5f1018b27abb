package org.soleproof.family.latin.clue;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Grid;
import org.soleproof.model.Ints;

/**
 * Works out {@link Clue#others} for the clues whose meaning depends on the grid or on other clues.
 */
public final class Context {
  private final Grid grid;
  private final List<Clue> clues;

  private Context(Grid grid, List<Clue> clues) {
    this.grid = grid;
    this.clues = clues;
  }

  public static List<Clue> complete(Grid grid, List<Clue> clues) {
    return clues.isEmpty()
        ? List.of()
        : clues.stream().map(new Context(grid, clues)::completed).toList();
  }

  /** Whether another of the clues would say something else without this one. */
  public static boolean isDependedOn(Clue mark, Grid grid, List<Clue> clues) {
    var without = new Context(grid, clues.stream().filter(clue -> !clue.equals(mark)).toList());
    return without.clues.stream().anyMatch(clue -> !without.completed(clue).equals(clue));
  }

  private Clue completed(Clue clue) {
    int size = grid.size();
    int cell = clue.cells().isEmpty() ? 0 : clue.cells().get(0);
    return clue.withOthers(
        switch (clue.kind()) {
          case NONCONSECUTIVE, NEGATIVE_RATIO ->
              cellsOf(clue, mark -> mark.kind() == Kind.DIFFERENCE || mark.kind() == Kind.RATIO);
          case NEGATIVE_XV -> cellsOf(clue, mark -> mark.kind() == Kind.XV);
          case ALL_GIVEN ->
              cellsOf(clue, new MarkedPairs(grid.symbols(), clue.condition().orElseThrow()));
          case MINIMUM, MAXIMUM -> {
            Ints alike = cellsOf(clue, mark -> mark.kind() == clue.kind()).sorted();
            yield Ints.of(
                Cells.neighbours(cell, size).stream()
                    .filter(other -> !alike.sortedContains(other))
                    .toArray());
          }
          case COLUMN_INDEXER -> where(other -> other / size == cell / size);
          case ROW_INDEXER -> where(other -> other % size == cell % size);
          case BOX_INDEXER -> where(other -> grid.regionOf(other) == grid.regionOf(cell));
          default -> clue.others();
        });
  }

  private Ints cellsOf(Clue clue, Predicate<Clue> marks) {
    return Ints.of(
        clues.stream()
            .filter(mark -> mark.square() == clue.square() && marks.test(mark))
            .flatMapToInt(mark -> mark.cells().stream())
            .toArray());
  }

  private Ints where(IntPredicate wanted) {
    return Ints.of(IntStream.range(0, grid.area()).filter(wanted).toArray());
  }
}
