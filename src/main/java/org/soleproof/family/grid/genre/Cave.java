package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.SiteGraph;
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

/** Cave: one unshaded area with no shaded island in it, and numbers that count what they see. */
public final class Cave implements Genre {

  @Override
  public Spec spec() {
    return Spec.of(
            "Cave",
            List.of(NUMBERS),
            SHADING,
            "Shade some cells so that the unshaded ones are connected, and each shaded group reaches the edge.",
            "A number is unshaded. It counts the unshaded cells that it sees in four directions, and itself.")
        .withLink(List.of("cave", "bag", "corral"), Codecs.NUMBERS)
        .withFile("cave", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.connected(terms, terms::blank);
    new SiteGraph(grid.cells(), terms::mark)
        .joinNeighbours()
        .anchoredAt(grid.cells(grid::isOnRim))
        .require(terms);
    ShadingTerms.sights(terms, NUMBERS);
    // The two colours cannot cross, so no square is chequered.
    for (List<Site> square : grid.squares()) {
      for (int sign : List.of(1, -1)) {
        terms.clause(
            sign * terms.mark(square.get(0)),
            sign * terms.blank(square.get(1)),
            sign * terms.mark(square.get(2)),
            sign * terms.blank(square.get(3)));
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .connected(board::isBlank, "unshaded cells")
        .eachGroup(
            board.groups(board::isMarked),
            group -> group.stream().anyMatch(board::isOnRim),
            "the edge is not reached by the shaded group at")
        .cluesClear(NUMBERS)
        .numbers(NUMBERS, board::sight)
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return MarkedGrid.cluesOn(NUMBERS, board.cells(board::isBlank), board::sight);
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(0.4);
  }
}
