package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.LINES;

import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweak;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.LoopTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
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

/** Simple Loop: a loop through all the cells that are not blocked. */
public final class SimpleLoop implements Genre {

  private static final Layer BLOCKS =
      new Layer("grid", "block", Sites.CELLS, Alphabet.mark('#'), ClueGlyphs.WALLS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Simple Loop",
            List.of(BLOCKS),
            LINES,
            "Draw one loop through the middles of cells, which never branches or crosses itself.",
            "It visits every white cell, and no black one.")
        .withLink(List.of("simpleloop"), PackedCodecs.BITS)
        .withFile("simpleloop", CellSections.BLOCKS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    LoopTerms loop = LoopTerms.one(terms);
    for (Site cell : grid.cells()) {
      if (grid.hasClue(BLOCKS, cell)) {
        terms.clause(-loop.visits(cell));
      } else {
        terms.named("the loop visits " + cell.name()).clause(loop.visits(cell));
      }
    }
    // A loop takes turns on the two colours of a chessboard, which a search would be slow to see.
    if (grid.cells(cell -> !grid.hasClue(BLOCKS, cell)).stream()
            .mapToInt(cell -> (cell.x() + cell.y()) % 4 - 1)
            .sum()
        != 0) {
      terms.named("the loop visits as many dark squares of a chessboard as light ones").clause();
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .oneLoop()
        .cluesClear(BLOCKS)
        .eachCell(cell -> board.isVisited(cell) || board.hasClue(BLOCKS, cell), "the loop misses")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(SimpleLoop::draft).tweaking(SimpleLoop::blockPair);
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    MarkedGrid looped =
        sketch.marks(
            0.7,
            terms -> {
              LoopTerms loop = LoopTerms.one(terms);
              terms
                  .grid()
                  .cells()
                  .forEach(cell -> terms.equate(loop.visits(cell), loop.visits(sketch.twin(cell))));
            });
    return sketch
        .blank()
        .withClues(
            MarkedGrid.cluesOn(BLOCKS, looped.cells(cell -> !looped.isVisited(cell)), unused -> 1));
  }

  /** A cell and one a step or a knight's move away, which has the other colour of a chessboard. */
  private static List<Tweak.Change> blockPair(Site cell, MarkedGrid solved) {
    return solved
        .cells(
            other ->
                (Math.abs(other.x() - cell.x()) + Math.abs(other.y() - cell.y())) % 4 == 2
                    && Math.abs(other.x() - cell.x()) <= 4
                    && Math.abs(other.y() - cell.y()) <= 4)
        .stream()
        .filter(other -> solved.isVisited(cell) && solved.isVisited(other))
        .map(
            other ->
                new Tweak.Change(
                    "block " + cell.name() + " and " + other.name(),
                    solved
                        .sheet()
                        .with(new Clue(BLOCKS, cell, 1))
                        .with(new Clue(BLOCKS, other, 1))))
        .toList();
  }
}
