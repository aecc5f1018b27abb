package org.soleproof.family.latin.clue;

import static org.soleproof.family.latin.clue.ClueKind.unless;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.soleproof.document.Place;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * Collects the clues of a puzzle from any format, and refuses those that make no sense on its grid.
 */
public final class ClueList {
  public static final int MAX_VALUE = 2_000_000_000;

  public static final String NO_NUMBERS = "needs numbers, and no symbol is one";
  private static final int MAX_CLUES = 10_000;

  private static final int MAX_INNER_CLUES = 100_000;

  private long inner;
  private final LatinGrid grid;
  private final List<LatinClue> clues = new ArrayList<>();

  public ClueList(LatinGrid grid) {
    this.grid = grid;
  }

  public List<LatinClue> list() {
    return List.copyOf(clues);
  }

  /**
   * Adds a clue, with the usual value if it has none. Of a kind for single cells, it adds one for
   * each.
   */
  public void add(LatinClue written, Place place) {
    ClueKind kind = written.kind();
    OptionalInt usual = kind.usualValue(grid.order());
    Ints values =
        written.values().isEmpty() && usual.isPresent()
            ? Ints.of(usual.getAsInt())
            : written.values();
    List<Ints> parts =
        kind.form() == ClueKind.Form.CELL
            ? written.cells().stream().mapToObj(cell -> Ints.of(cell)).toList()
            : List.of(written.cells());
    for (Ints cells : parts) {
      LatinClue clue = written.withCells(cells).withValues(values);
      Optional<String> fault =
          unsuitedGrid(clue)
              .or(() -> badCells(clue))
              .or(() -> badValue(clue))
              .or(() -> kind.fault(clue, grid));
      if (fault.isPresent()) {
        throw place.error(
            (cells.size() > grid.area() ? kind.key() : clue.describe(grid)) + " " + fault.get());
      }
      inner += clue.detail().isEmpty() ? 0 : clue.andInner().count() - 1;
      if (clues.size() == MAX_CLUES || inner > MAX_INNER_CLUES) {
        throw place.error(
            "there are more clues than the limit of "
                + (inner > MAX_INNER_CLUES ? MAX_INNER_CLUES + " within others" : MAX_CLUES));
      }
      clues.add(clue);
    }
  }

  /** Refuses a clue that has no meaning on this grid, without adding it. */
  public void requireSuitable(LatinClue clue, Place place) {
    Optional<String> fault = unsuitedGrid(clue);
    if (fault.isPresent()) {
      throw place.error(clue.kind().key() + " " + fault.get());
    }
  }

  private Optional<String> unsuitedGrid(LatinClue clue) {
    ClueKind kind = clue.kind();
    if (kind.needsDigits() && !grid.symbols().areDigits()) {
      return Optional.of("needs the symbols 1 to " + grid.order());
    }
    if (kind.needsRange() && !grid.symbols().areRange()) {
      return Optional.of("needs the symbols 1 to " + grid.order() + ", or such a run from 0");
    }
    if (kind.needsNumbers() && !grid.symbols().isNumber(0)) {
      return Optional.of(NO_NUMBERS);
    }
    return kind.needsRegions(clue) && grid.regions().isEmpty()
        ? Optional.of("needs boxes or regions")
        : kind.gridFault(clue, grid);
  }

  private Optional<String> badCells(LatinClue clue) {
    Ints cells = clue.cells();
    if (cells.size() > 2 * grid.cells().count()) {
      return Optional.of("has more cells than the limit of twice the grid's");
    }
    boolean repeats = cells.stream().distinct().count() < cells.size();
    return switch (clue.kind().form()) {
      case GLOBAL, CELL, SIDE, LIST, GROUPS, TEXT -> Optional.empty();
      case PAIR -> unless(cells.size() == 2 && !repeats, "must have two different cells");
      case SET ->
          unless(!cells.isEmpty(), "has no cell").or(() -> unless(!repeats, "names a cell twice"));
      case LINE -> unless(cells.size() >= 2, "must have two cells or more");
    };
  }

  private static Optional<String> badValue(LatinClue clue) {
    ClueKind kind = clue.kind();
    if (clue.values().isEmpty()) {
      return unless(
          kind.value() != ClueKind.Value.REQUIRED && kind.value() != ClueKind.Value.SYMBOLS,
          "has no value");
    }
    int least = kind.leastValue();
    return clue.value() >= least
        ? Optional.empty()
        : Optional.of(
            least == 0
                ? "cannot have a negative value"
                : "must have a value of " + least + " or more");
  }
}
