package org.soleproof.family.latin.clue;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.StringJoiner;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * One clue, as data. {@link ClueList} makes valid ones.
 *
 * @param square which square it is drawn in, from 0; its cells are numbered within that square
 * @param others a second group of cells, such as an arrow's bulb, or what {@link ClueContext} works
 *     out
 * @param values the clue's number, or the indexes of its symbols
 * @param breaks for {@link ClueKind.Form#GROUPS}, how many cells come before each group but the
 *     first
 */
public record LatinClue(
    ClueKind kind,
    int square,
    Ints cells,
    Ints others,
    Ints values,
    Optional<ClueDetail> detail,
    Ints breaks) {
  /** A clue in the first square. */
  public static LatinClue of(ClueKind kind, Ints cells, int... values) {
    return new LatinClue(kind, 0, cells, Ints.EMPTY, Ints.of(values), Optional.empty(), Ints.EMPTY);
  }

  public LatinClue withCells(Ints changed) {
    return new LatinClue(kind, square, changed, others, values, detail, breaks);
  }

  public LatinClue withGroups(List<Ints> groups) {
    var all = new Ints.Builder();
    var starts = new Ints.Builder();
    for (int i = 0; i < groups.size(); i++) {
      if (i > 0) {
        starts.add(all.size());
      }
      groups.get(i).stream().forEach(all::add);
    }
    return new LatinClue(kind, square, all.build(), others, values, detail, starts.build());
  }

  public LatinClue withOthers(Ints changed) {
    return new LatinClue(kind, square, cells, changed, values, detail, breaks);
  }

  public LatinClue withValues(Ints changed) {
    return new LatinClue(kind, square, cells, others, changed, detail, breaks);
  }

  public LatinClue withDetail(ClueDetail changed) {
    return new LatinClue(kind, square, cells, others, values, Optional.of(changed), breaks);
  }

  public LatinClue inSquare(int changed) {
    return new LatinClue(kind, changed, cells, others, values, detail, breaks);
  }

  /** The same clue on other cells. What {@link ClueContext} works out is left to it again. */
  public LatinClue moved(IntUnaryOperator image) {
    return new LatinClue(
        kind,
        square,
        cells.map(image),
        kind.secondGroup().isPresent() ? others.map(image) : Ints.EMPTY,
        values,
        detail.map(own -> own.moved(image)),
        breaks);
  }

  /** Its cells, cut at the breaks. */
  public List<Ints> groups() {
    int[] all = cells.toArray();
    return IntStream.rangeClosed(0, breaks.size())
        .mapToObj(
            i ->
                Ints.of(
                    Arrays.copyOfRange(
                        all,
                        i == 0 ? 0 : breaks.get(i - 1),
                        i == breaks.size() ? all.length : breaks.get(i))))
        .toList();
  }

  /** The detail of a kind that always has one of this type. */
  public <T extends ClueDetail> T detail(Class<T> type) {
    return type.cast(detail.orElseThrow());
  }

  /** For the general clues between neighbours. */
  public Optional<Condition> condition() {
    return detail.filter(Condition.class::isInstance).map(Condition.class::cast);
  }

  /** The clue and all those within it. */
  public Stream<LatinClue> andInner() {
    return Stream.concat(
        Stream.of(this),
        detail.stream().flatMap(own -> own.clues().stream()).flatMap(LatinClue::andInner));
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
    return kind.text(this, grid) + (grid.squares() > 1 ? " in square " + (square + 1) : "");
  }

  /** The usual syntax: the kind, what it states, and its cells. */
  String plainText(LatinGrid grid) {
    var words = new StringJoiner(" ").add(kind.key());
    detail.ifPresent(own -> words.add(own.text(grid)));
    values.stream()
        .forEach(
            value ->
                words.add(
                    kind.value() == ClueKind.Value.SYMBOLS
                        ? grid.symbols().names().get(value)
                        : Integer.toString(value)));
    if (kind.form() == ClueKind.Form.SIDE) {
      words.add("at").add(grid.cells().sideName(cells));
    } else if (!cells.isEmpty()) {
      String word = "at";
      for (Ints group : groups()) {
        words.add(group.isEmpty() ? word : word + " " + grid.cells().names(group));
        word = "and";
      }
    }
    kind.secondGroup().ifPresent(group -> words.add(group.word()).add(grid.cells().names(others)));
    return words.toString();
  }

  /** With its kind's usual value, if it has none. */
  public LatinClue orUsualValue(int size) {
    return values.isEmpty() ? withValues(Ints.of(kind.usualValue(size).stream().toArray())) : this;
  }
}
