package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweak;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.SymbolCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Hitori: shade numbers until none is left twice in a line. */
public final class Hitori implements Genre {
  private static final Layer NUMBERS =
      new Layer("grid", "number", Sites.CELLS, Alphabet.numbers(36 * 36 - 1), Glyphs.TEXT);

  @Override
  public Spec spec() {
    return Spec.of(
            "Hitori",
            List.of(NUMBERS),
            SHADING,
            "Shade some cells so that no two share a side, and the unshaded ones are connected.",
            "No number is left unshaded twice in a row or a column.")
        .withLink(List.of("hitori"), SymbolCodecs.DENSE_NUMBERS)
        .withFile("hitori", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.scattered(terms);
    for (List<Site> line : grid.lines()) {
      Map<Integer, List<Site>> places =
          line.stream()
              .filter(cell -> grid.clueAt(NUMBERS, cell) >= 0)
              .collect(
                  Collectors.groupingBy(
                      cell -> grid.clueAt(NUMBERS, cell), TreeMap::new, Collectors.toList()));
      places.forEach(
          (number, cells) -> {
            if (cells.size() > 1) {
              terms
                  .named(
                      "the number "
                          + number
                          + " at "
                          + cells.stream().map(Site::name).collect(Collectors.joining(" and ")))
                  .count(Gates.each(cells, terms::blank), 0, 1);
            }
          });
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .scattered()
        .eachGroup(
            board.lines(),
            line -> {
              int[] left =
                  line.stream()
                      .filter(board::isBlank)
                      .mapToInt(cell -> board.clueAt(NUMBERS, cell))
                      .filter(number -> number >= 0)
                      .toArray();
              return IntStream.of(left).distinct().count() == left.length;
            },
            "a number is left twice in a line from")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Hitori::draft).tweaking(Hitori::renumber);
  }

  /**
   * A Latin square, in which each shaded cell repeats a number. The shading leaves no room for
   * more, which would be a second solution.
   */
  private static Sheet draft(SheetSketch sketch) throws Stopped {
    MarkedGrid shaded = sketch.marks(1, ShadingTerms::scattered);
    List<Integer> all = IntStream.range(0, longest(shaded)).boxed().toList();
    List<Integer> columns = sketch.shuffled(all);
    List<Integer> rows = sketch.shuffled(all);
    ToIntFunction<Site> latin =
        cell -> 1 + (columns.get(cell.x() / 2) + rows.get(cell.y() / 2)) % all.size();
    return sketch
        .blank()
        .withClues(
            MarkedGrid.cluesOn(
                NUMBERS,
                shaded.cells(),
                cell -> {
                  List<Site> seen =
                      shaded.cells(
                          other ->
                              shaded.isBlank(other)
                                  && (other.x() == cell.x() || other.y() == cell.y()));
                  return latin.applyAsInt(
                      shaded.isBlank(cell) || seen.isEmpty() ? cell : sketch.pick(seen));
                }));
  }

  private static int longest(CellGrid grid) {
    return Math.max(grid.sheet().board().width(), grid.sheet().board().height());
  }

  private static List<Tweak.Change> renumber(Site cell, MarkedGrid solved) {
    return IntStream.rangeClosed(1, longest(solved))
        .mapToObj(
            number ->
                new Tweak.Change(
                    "make " + cell.name() + " a " + number,
                    solved.sheet().with(new Clue(NUMBERS, cell, number))))
        .toList();
  }
}
