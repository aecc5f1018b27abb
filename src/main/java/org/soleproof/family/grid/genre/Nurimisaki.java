package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Holders;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** Nurimisaki: a connected unshaded area whose dead ends are all circled. */
public final class Nurimisaki implements Genre {

  private static final Layer CAPES =
      new Layer(
          "grid", "circle", Sites.CELLS, new Holders(Board.LONGEST_SIDE, "o"), ClueGlyphs.CIRCLED);

  @Override
  public Spec spec() {
    return Spec.of(
            "Nurimisaki",
            List.of(CAPES),
            SHADING,
            "Shade some cells so that the unshaded ones are connected, and no block of 2x2 has one colour.",
            "The circles are just those unshaded cells that have one unshaded neighbour.",
            "A number is the length of the straight unshaded run that starts there.")
        .withLink(List.of("nurimisaki"), Codecs.NUMBERS)
        .withFile("nurimisaki", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    colours(terms);
    for (Site cell : grid.cells()) {
      List<Integer> open = Gates.each(grid.neighbours(cell), terms::blank);
      if (grid.hasClue(CAPES, cell)) {
        terms.oneIf(Gates.TRUE, open);
      } else {
        terms.notOneIf(terms.blank(cell), open);
      }
    }
    sheet.clues().forEach(cape -> terms.clause(terms.blank(cape.site())));
    ShadingTerms.sights(terms, CAPES);
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .connected(board::isBlank, "unshaded cells")
        .noSquare(board::isMarked, "shaded cells")
        .noSquare(board::isBlank, "unshaded cells")
        .eachCell(
            cell -> isCape(board, cell) == board.hasClue(CAPES, cell),
            "a circle and a dead end do not go together at")
        .numbers(CAPES, board::sight)
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.revalued(CAPES, board::sight);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Nurimisaki::draft)
        .in(Recipe.Style.PLACED)
        .tweaking(Tweaks.ADD_BARE, Tweaks.MOVE_CLUE, Tweaks.REMOVE_CLUE);
  }

  private static void colours(Terms terms) {
    ShadingTerms.connected(terms, terms::blank);
    ShadingTerms.noSquare(terms, terms::mark);
    ShadingTerms.noSquare(terms, terms::blank);
  }

  private static boolean isCape(MarkedGrid board, Site cell) {
    return board.isBlank(cell)
        && board.neighbours(cell).stream().filter(board::isBlank).count() == 1;
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    MarkedGrid shaded =
        sketch.marks(
            0.4,
            terms -> {
              colours(terms);
              Map<Site, Integer> capes = new HashMap<>();
              for (Site cell : terms.grid().cells()) {
                int cape =
                    capes.computeIfAbsent(
                        Collections.min(List.of(cell, sketch.twin(cell))),
                        unused -> terms.helper());
                List<Integer> open = Gates.each(terms.grid().neighbours(cell), terms::blank);
                terms.implies(cape, terms.blank(cell));
                terms.oneIf(cape, open);
                terms.notOneIf(terms.and(-cape, terms.blank(cell)), open);
              }
            });
    return sketch.bare(CAPES, shaded.cells(cell -> isCape(shaded, cell)));
  }
}
