package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.encoding.CutTerms;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Nurikabe: a connected sea round islands of given sizes. */
public final class Nurikabe implements Genre {

  @Override
  public Spec spec() {
    return Spec.of(
            "Nurikabe",
            List.of(NUMBERS),
            SHADING,
            "Shade some cells so that they are connected, and fill no block of 2x2.",
            "Each group of unshaded cells has exactly one number, which is its size.")
        .withLink(List.of("nurikabe"), Codecs.NUMBERS)
        .withFile("nurikabe", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.wall(terms);
    Map<Site, List<Integer>> islands = new HashMap<>();
    Map<Site, Integer> cluesBeside = new HashMap<>();
    sheet
        .clues()
        .forEach(
            clue ->
                grid.neighbours(clue.site())
                    .forEach(cell -> cluesBeside.merge(cell, 1, Integer::sum)));
    for (Clue clue : sheet.clues()) {
      List<Site> beside = grid.neighbours(clue.site());
      Map<Site, Integer> island =
          CutTerms.group(
              terms,
              clue,
              cell ->
                  !grid.hasClue(NUMBERS, cell)
                      && cluesBeside.getOrDefault(cell, 0) == (beside.contains(cell) ? 1 : 0));
      island.forEach(
          (cell, member) -> {
            islands.computeIfAbsent(cell, unused -> new ArrayList<>()).add(member);
            grid.neighbours(cell)
                .forEach(
                    next ->
                        terms.clause(
                            -member, terms.mark(next), island.getOrDefault(next, Gates.FALSE)));
          });
    }
    for (Site cell : grid.cells()) {
      List<Integer> owners = new ArrayList<>(islands.getOrDefault(cell, List.of()));
      owners.add(terms.mark(cell));
      terms.count(owners, 1);
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    List<List<Site>> islands = board.groups(board::isBlank);
    return board
        .wall()
        .cluesClear(NUMBERS)
        .eachGroup(
            islands,
            island -> island.stream().filter(cell -> board.hasClue(NUMBERS, cell)).count() == 1,
            "there is not exactly one number in the island at")
        .numbers(NUMBERS, MarkedGrid.sizes(islands))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.revalued(NUMBERS, MarkedGrid.sizes(board.groups(board::isBlank)));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Nurikabe::draft)
        .withDensity(0.65)
        .in(Recipe.Style.FULL)
        .tweaking(Tweaks.MOVE_CLUE);
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    if (sketch.isSymmetric() && sketch.picture().isEmpty()) {
      return sketch.bare(
          NUMBERS,
          sketch.scatter(0.13, (cell, taken) -> cell.ring().stream().noneMatch(taken::contains)));
    }
    MarkedGrid sea = sketch.marks(0.62, ShadingTerms::wall);
    return sketch.bare(NUMBERS, sea.groups(sea::isBlank).stream().map(sketch::pick).toList());
  }
}
