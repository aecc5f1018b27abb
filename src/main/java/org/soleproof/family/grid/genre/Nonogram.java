package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.Tweak;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Margin;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Mdd;

/** Nonogram: the runs of shaded cells in each row and column are listed in order. */
public final class Nonogram implements Genre {

  private static final Layer RUNS =
      new Layer("rows", "run", Sites.MARGINS, Alphabet.numbers(Board.LONGEST_SIDE), Glyphs.TEXT);

  /** How far a line has been read: so many runs are complete, and the next has so many cells. */
  private record Reading(int runs, int cells) {}

  @Override
  public Spec spec() {
    return Spec.of(
            "Nonogram",
            List.of(RUNS),
            SHADING,
            "Shade some cells. The numbers outside a row or a column are the lengths of its shaded runs, in order.")
        .withLink(List.of("nonogram"), Codecs.NUMBERS)
        .withFile("nonogram", CellSections.MARGINS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    Map<Site, Integer> numbers = sheet.values(RUNS);
    for (Margin margin : Margin.all(sheet.board())) {
      List<Integer> runs = margin.numbers(numbers);
      Mdd paths =
          Mdd.of(
                  2,
                  margin.length(),
                  new Reading(0, 0),
                  (read, position, shaded) -> after(runs, read, shaded == 1),
                  read ->
                      after(runs, read, false).filter(end -> end.runs() == runs.size()).isPresent(),
                  Integer.MAX_VALUE)
              .orElseThrow();
      terms
          .named("the runs of " + margin.name())
          .add(
              new Constraint.Automaton(
                  margin.cells().stream().map(terms::variable).toList(), paths));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    Map<Site, Integer> numbers = sheet.values(RUNS);
    return board
        .each(
            Margin.all(sheet.board()),
            margin -> {
              List<Integer> wanted = margin.numbers(numbers);
              List<Integer> found = board.runs(margin.cells());
              return wanted.size() == found.size()
                  && IntStream.range(0, found.size())
                      .allMatch(
                          i ->
                              wanted.get(i) == Alphabet.UNKNOWN
                                  || wanted.get(i).equals(found.get(i)));
            },
            margin -> "the runs of " + margin.name() + " are not as listed")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> listing(sketch.marks(0.6, unused -> {}), Optional.empty()))
        .tweaking(Nonogram::flip);
  }

  private static Optional<Reading> after(List<Integer> runs, Reading read, boolean shaded) {
    int length = read.runs() < runs.size() ? runs.get(read.runs()) : 0;
    if (shaded) {
      return length == Alphabet.UNKNOWN
          ? Optional.of(new Reading(read.runs(), 1))
          : Optional.of(new Reading(read.runs(), read.cells() + 1))
              .filter(longer -> longer.cells() <= length);
    }
    return read.cells() == 0
        ? Optional.of(read)
        : Optional.of(new Reading(read.runs() + 1, 0)).filter(unused -> read.cells() >= length);
  }

  /** The puzzle that lists the runs of a shading, perhaps with one cell changed. */
  private static Sheet listing(MarkedGrid shaded, Optional<Site> changed) {
    Sheet sheet = shaded.sheet();
    var picture =
        new MarkedGrid(
            sheet,
            Filling.of(
                sheet.board(),
                shaded
                    .cells(cell -> shaded.isMarked(cell) != changed.equals(Optional.of(cell)))
                    .stream()
                    .collect(Collectors.toMap(cell -> cell, unused -> 1))));
    Map<Site, Integer> numbers = new HashMap<>();
    Margin.all(sheet.board()).forEach(margin -> margin.put(picture.runs(margin.cells()), numbers));
    return sheet.with(RUNS, numbers);
  }

  private static List<Tweak.Change> flip(Site cell, MarkedGrid solved) {
    return List.of(
        new Tweak.Change(
            "change the colour of " + cell.name(), listing(solved, Optional.of(cell))));
  }
}
