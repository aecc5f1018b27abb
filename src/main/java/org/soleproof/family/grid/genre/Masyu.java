package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.LINES;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.LoopTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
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

/** Masyu: a loop that goes straight through white pearls and turns on black ones. */
public final class Masyu implements Genre {

  private static final Layer PEARLS =
      new Layer("grid", "pearl", Sites.CELLS, Alphabet.colours(), ClueGlyphs.PEARLS);
  private static final Spec.Variant EVERY_CELL =
      new Spec.Variant("every-cell", 'f', "The loop visits every cell.");

  @Override
  public Spec spec() {
    return Spec.of(
            "Masyu",
            List.of(PEARLS),
            LINES,
            "Draw one loop through the middles of cells, which never branches or crosses itself.",
            "It goes straight through each white pearl, and turns in the cell before or the cell after.",
            "It turns on each black pearl, and goes straight through the cells before and after.")
        .withLink(List.of("mashu", "masyu", "pearl"), PackedCodecs.CIRCLES)
        .withFile("mashu", CellSections.CIRCLES)
        .withVariants(EVERY_CELL);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    LoopTerms loop = LoopTerms.one(terms);
    for (Clue pearl : sheet.clues()) {
      Terms own = terms.of(pearl);
      Site cell = pearl.site();
      own.clause(loop.visits(cell));
      for (Bearing way : Bearing.ALL) {
        int line = loop.line(cell, way);
        int back = loop.line(cell, way.opposite());
        int onward = loop.line(way.next(cell), way);
        if (pearl.value() == Alphabet.WHITE) {
          own.implies(line, back);
          own.clause(line, loop.line(cell, way.clockwise()));
          own.clause(-line, -loop.line(cell, way.clockwise()));
          own.clause(-line, -onward, -loop.line(way.opposite().next(cell), way.opposite()));
        } else {
          own.equate(line, -back);
          own.implies(line, onward);
        }
      }
    }
    if (sheet.has(EVERY_CELL)) {
      grid.cells().forEach(cell -> terms.of(EVERY_CELL).clause(loop.visits(cell)));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .oneLoop()
        .eachClue(PEARLS, pearl -> pearlAt(board, pearl.site()) == pearl.value())
        .eachCell(cell -> !sheet.has(EVERY_CELL) || board.isVisited(cell), "the loop misses")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return MarkedGrid.cluesOn(
        PEARLS,
        board.cells(cell -> pearlAt(board, cell) != CellGrid.NO_CLUE),
        cell -> pearlAt(board, cell));
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(0.6);
  }

  /** The pearl that would be met on a cell. */
  private static int pearlAt(MarkedGrid board, Site cell) {
    if (!board.isVisited(cell)) {
      return CellGrid.NO_CLUE;
    }
    boolean turnsNext = board.exits(cell).stream().anyMatch(way -> turns(board, way.next(cell)));
    if (turns(board, cell)) {
      return turnsNext ? CellGrid.NO_CLUE : Alphabet.BLACK;
    }
    return turnsNext ? Alphabet.WHITE : CellGrid.NO_CLUE;
  }

  private static boolean turns(MarkedGrid board, Site cell) {
    return board.exits(cell).stream().filter(Bearing::isUpright).count() == 1;
  }
}
