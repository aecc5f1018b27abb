package org.soleproof.family.latin.clue;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * One clue, as data. {@link ClueList} makes valid ones.
 *
 * @param square which square it is drawn in, from 0; its cells are numbered within that square
 * @param others a second group of cells, such as an arrow's bulb, or what {@link ClueContext} works
 *     out
 * @param values the clue's number, or the indexes of its symbols
 * @param condition for the general clues between neighbours
 */
public record LatinClue(
    ClueKind kind,
    int square,
    Ints cells,
    Ints others,
    Ints values,
    Optional<Condition> condition) {
  /** A clue in the first square. */
  public static LatinClue of(ClueKind kind, Ints cells, int... values) {
    return new LatinClue(kind, 0, cells, Ints.EMPTY, Ints.of(values), Optional.empty());
  }

  public LatinClue withOthers(Ints changed) {
    return new LatinClue(kind, square, cells, changed, values, condition);
  }

  public LatinClue inSquare(int changed) {
    return new LatinClue(kind, changed, cells, others, values, condition);
  }

  public int value() {
    return values.get(0);
  }

  public boolean hasUsualValue(int size) {
    return !values.isEmpty() && kind.usualValue(size).equals(OptionalInt.of(value()));
  }

  /** Whether its square obeys it. */
  public boolean holds(FilledSquare filling) {
    return (!kind.needsNumbers() || filling.hasNumbers(cells)) && kind.holds(this, filling);
  }

  /** What to call it in a sentence. */
  public String name(LatinGrid grid) {
    return (kind.form() == ClueKind.Form.GLOBAL ? "the rule " : "the ") + describe(grid);
  }

  /** The clue as its designer would know it, such as {@code killer 7 at R1C1 R1C2}. */
  public String describe(LatinGrid grid) {
    var words = new StringJoiner(" ").add(kind.key());
    condition.ifPresent(
        test -> words.add(test.text() + (test.withinRegions() ? " within regions" : "")));
    values.stream()
        .forEach(
            value ->
                words.add(
                    kind.value() == ClueKind.Value.SYMBOLS
                        ? grid.symbols().names().get(value)
                        : Integer.toString(value)));
    if (!cells.isEmpty()) {
      words
          .add("at")
          .add(
              kind.form() == ClueKind.Form.SIDE
                  ? Cells.sideName(cells, grid.size())
                  : Cells.names(cells, grid.size()));
    }
    kind.secondGroup()
        .ifPresent(group -> words.add(group.word()).add(Cells.names(others, grid.size())));
    return words + (grid.squares() > 1 ? " in square " + (square + 1) : "");
  }
}
