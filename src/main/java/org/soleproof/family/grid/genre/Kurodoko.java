package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.CIRCLED_NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;

/** Kurodoko: scattered shading, with numbers that count what they see. */
public final class Kurodoko implements Genre {

  @Override
  public Spec spec() {
    return Spec.of(
            "Kurodoko",
            List.of(CIRCLED_NUMBERS),
            SHADING,
            "Shade some cells so that no two share a side, and the unshaded ones are connected.",
            "A number is unshaded. It counts the unshaded cells that it sees in four directions, and itself.")
        .withLink(List.of("kurodoko"), Codecs.NUMBERS)
        .withFile("kurodoko", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    ShadingTerms.scattered(terms);
    ShadingTerms.sights(terms, CIRCLED_NUMBERS);
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .scattered()
        .cluesClear(CIRCLED_NUMBERS)
        .numbers(CIRCLED_NUMBERS, board::sight)
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return MarkedGrid.cluesOn(CIRCLED_NUMBERS, board.cells(board::isBlank), board::sight);
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(0.45);
  }
}
