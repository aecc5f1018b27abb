package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.CUTS;
import static org.soleproof.family.grid.genre.CommonLayers.NUMBERS;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.CutTerms;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Placings;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.encoding.TwinJudge;
import org.soleproof.family.grid.encoding.Twins;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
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

/** Double Choco: regions of a grey part and a white part of the same shape. */
public final class DoubleChoco implements Genre {

  private static final Layer GREYS =
      new Layer("grey", "grey cell", Sites.CELLS, Alphabet.mark('#'), ClueGlyphs.GREYS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Double Choco",
            List.of(GREYS, NUMBERS),
            CUTS,
            "Cut the board into regions that each have one connected grey part and one connected white part.",
            "The two parts have the same shape, perhaps turned or flipped.",
            "A number is the size of each part of its region.")
        .withLink(List.of("dbchoco"), PackedCodecs.BITS, Codecs.NUMBERS)
        .withFile("dbchoco", LayoutSections.GREYS, LayoutSections.NUMBERS_ON_GREYS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    Predicate<Site> grey = cell -> grid.hasClue(GREYS, cell);
    // A search would be slow to count the two colours.
    terms
        .named("half of the cells are grey")
        .clause(Gates.constant(2 * grid.cells(grey).size() == grid.cells().size()));
    Map<Site, Integer> numbers = new HashMap<>();
    grid.clues(NUMBERS).stream()
        .filter(terms::narrowsBy)
        .forEach(clue -> numbers.put(clue.site(), clue.value()));
    Set<Site> greys = sheet.values(GREYS).keySet();
    for (Clue clue : grid.knownClues(NUMBERS)) {
      Predicate<Site> open =
          cell ->
              grey.test(cell) == grey.test(clue.site())
                  && numbers.getOrDefault(cell, clue.value()) == clue.value();
      CutTerms.close(
          terms,
          CutTerms.group(terms, clue, open),
          side ->
              grey.test(CellGrid.before(side)) == grey.test(CellGrid.after(side))
                  ? terms.blank(side)
                  : Gates.FALSE);
    }
    CutTerms.noLooseEnds(terms);
    grid.cells()
        .forEach(
            cell ->
                terms.clause(
                    Gates.each(
                        grid.neighbours(cell), next -> terms.blank(CellGrid.between(cell, next)))));
    terms.judge(
        () -> new TwinJudge(sheet.board(), greys),
        restated -> new Twins(restated, greys::contains, numbers).require());
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    List<List<Site>> regions = board.regions();
    List<List<Site>> parts =
        board.groups(
            unused -> true,
            side ->
                board.isBlank(side)
                    && board.hasClue(GREYS, CellGrid.before(side))
                        == board.hasClue(GREYS, CellGrid.after(side)));
    Map<Site, List<Site>> partOf = CellGrid.byCell(parts);
    return board
        .bordersPart(regions)
        .eachGroup(
            regions,
            region -> {
              List<List<Site>> own = region.stream().map(partOf::get).distinct().toList();
              return own.size() == 2
                  && MarkedGrid.form(own.get(0)).equals(MarkedGrid.form(own.get(1)));
            },
            "there are not two parts of one shape in the region at")
        .numbers(NUMBERS, MarkedGrid.sizes(parts))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    ToIntFunction<Site> size = MarkedGrid.sizes(board.regions());
    return MarkedGrid.cluesOn(NUMBERS, board.cells(), cell -> size.applyAsInt(cell) / 2);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(DoubleChoco::draft);
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    CellGrid grid = sketch.grid();
    if (grid.cells().size() % 2 == 1) {
      throw sketch.refusal("its board must have an even number of cells");
    }
    List<List<Site>> regions =
        RandomRooms.packed(
            sketch,
            (cell, taken) -> {
              List<Site> part =
                  RandomRooms.blob(
                      sketch,
                      cell,
                      1 + sketch.random().nextInt(5),
                      next -> !taken.containsKey(next));
              List<List<Site>> twins =
                  Placings.of(
                          grid,
                          Placings.turns(part),
                          next -> !taken.containsKey(next) && !part.contains(next))
                      .stream()
                      .filter(
                          twin ->
                              twin.stream()
                                  .flatMap(own -> grid.neighbours(own).stream())
                                  .anyMatch(part::contains))
                      .toList();
              return twins.isEmpty()
                  ? List.of()
                  : sketch.shuffled(List.of(part, sketch.pick(twins))).stream()
                      .flatMap(List::stream)
                      .toList();
            });
    sketch.meantRegions(regions);
    return sketch
        .blank()
        .withClues(
            MarkedGrid.cluesOn(
                GREYS,
                regions.stream()
                    .flatMap(region -> region.subList(0, region.size() / 2).stream())
                    .toList(),
                unused -> 1));
  }
}
