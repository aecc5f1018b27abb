package org.soleproof.family.latin.clue;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** The grid and the clues among which a clue stands. */
public final class ClueContext {
  private final LatinGrid grid;
  private final List<LatinClue> clues;
  private final Set<ClueKind> kinds = new LinkedHashSet<>();

  public ClueContext(LatinGrid grid, List<LatinClue> clues) {
    this.grid = grid;
    this.clues = clues;
    clues.forEach(clue -> kinds.add(clue.kind()));
  }

  /** Works out {@link LatinClue#others} where they depend on the grid or on other clues. */
  public static List<LatinClue> complete(LatinGrid grid, List<LatinClue> clues) {
    return clues.isEmpty()
        ? List.of()
        : clues.stream().map(new ClueContext(grid, clues)::completed).toList();
  }

  /** Whether another of the clues would say something else without this one. */
  public static boolean isDependedOn(LatinClue mark, LatinGrid grid, List<LatinClue> clues) {
    var without = new ClueContext(grid, clues.stream().filter(clue -> !clue.equals(mark)).toList());
    return without.clues.stream().anyMatch(clue -> !without.completed(clue).equals(clue));
  }

  private LatinClue completed(LatinClue clue) {
    return clue.withOthers(clue.kind().others(clue, this));
  }

  public LatinGrid grid() {
    return grid;
  }

  public List<LatinClue> clues() {
    return clues;
  }

  /** The kinds that occur, each once. */
  public Stream<ClueKind> kinds() {
    return kinds.stream();
  }

  public boolean has(Class<? extends ClueKind> type) {
    return kinds().anyMatch(type::isInstance);
  }

  /** Whether all clues of a kind have its usual value. */
  public boolean areUsual(ClueKind kind) {
    return clues.stream()
        .allMatch(clue -> !clue.kind().equals(kind) || clue.hasUsualValue(grid.order()));
  }

  /** The cells of the marks in a clue's square, mark after mark. */
  public Ints cellsOf(LatinClue clue, Predicate<LatinClue> marks) {
    return Ints.of(
        clues.stream()
            .filter(mark -> mark.square() == clue.square() && marks.test(mark))
            .flatMapToInt(mark -> mark.cells().stream())
            .toArray());
  }
}
