package org.soleproof.family.grid.genre;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.TellingDigits;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.SymbolCodecs;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Digits;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.RunSums;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;
import org.soleproof.model.Constraint;
import org.soleproof.model.Variable;

/** Kakuro: a crossword of digits, whose clues are sums. */
public final class Kakuro implements Genre {

  private static final int LARGEST = 9;
  private static final Layer BLOCKS =
      new Layer("grid", "block", Sites.CELLS, new RunSums(), ClueGlyphs.RUN_SUMS);
  private static final Layer DIGITS =
      new Layer("digits", "digit", Sites.CELLS, new Digits(LARGEST), Glyphs.DIGITS);
  private static final List<Bearing> WAYS = List.of(Bearing.RIGHT, Bearing.DOWN);

  @Override
  public Spec spec() {
    return Spec.of(
            "Kakuro",
            List.of(BLOCKS),
            DIGITS,
            "Put a digit from 1 to 9 in each white cell, so that none is twice in a run across or down.",
            "A number above a diagonal is the sum of the run on its right, and one below it of the run beneath.")
        .withLink(List.of("kakuro"), SymbolCodecs.RUN_SUMS)
        .withFile("kakuro", CellSections.RUN_SUMS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    Predicate<Site> white = cell -> !grid.hasClue(BLOCKS, cell);
    Map<Site, Variable> digits = new HashMap<>();
    grid.cells(white).forEach(cell -> digits.put(cell, terms.digit(cell, LARGEST)));
    for (List<Site> run : grid.stretches(white)) {
      if (run.size() > 1) {
        terms.add(new Constraint.AllDifferent(run.stream().map(digits::get).toList(), Map.of()));
      }
    }
    for (Clue block : sheet.clues()) {
      for (Bearing way : WAYS) {
        int sum = RunSums.sum(block.value(), way);
        List<Site> run = grid.ray(block.site(), way, white);
        if (sum > 0 && !run.isEmpty()) {
          terms
              .of(block)
              .add(new Constraint.DistinctSum(run.stream().map(digits::get).toList(), sum, sum));
        }
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .cluesClear(BLOCKS)
        .eachCell(
            cell -> board.isMarked(cell) || board.hasClue(BLOCKS, cell), "there is no digit at")
        .eachGroup(
            board.stretches(board::isMarked),
            run -> run.stream().map(marks::at).distinct().count() == run.size(),
            "a digit is twice in a run from")
        .eachClue(
            BLOCKS,
            block ->
                WAYS.stream()
                    .allMatch(
                        way -> {
                          int wanted = RunSums.sum(block.value(), way);
                          int found = sum(board, marks, block.site(), way);
                          return wanted == 0 || found == 0 || wanted == found;
                        }))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.revalued(
        BLOCKS,
        block ->
            RunSums.valueOf(
                sum(board, marks, block, Bearing.DOWN), sum(board, marks, block, Bearing.RIGHT)));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Kakuro::draft).withDensity(0.2).in(Recipe.Style.FULL);
  }

  private static int sum(MarkedGrid board, Filling marks, Site block, Bearing way) {
    return board.ray(block, way, board::isMarked).stream().mapToInt(marks::at).sum();
  }

  /**
   * Blocks along the top and the left, and others so that the runs are connected and have two to
   * four cells.
   */
  private static Sheet draft(SheetSketch sketch) throws Stopped {
    CellGrid grid = sketch.grid();
    Filling white =
        sketch.marks(
            CommonLayers.SHADING,
            0.97,
            terms -> {
              ShadingTerms.connected(terms, terms::mark);
              terms.clause(Gates.each(grid.cells(), terms::mark));
              for (Site cell : grid.cells()) {
                terms.implies(
                    terms.mark(cell),
                    cell.x() * cell.y() == 0 ? Gates.FALSE : terms.mark(sketch.twin(cell)));
                for (Bearing way : WAYS) {
                  terms.clause(
                      terms.blank(cell),
                      terms.mark(way.next(cell)),
                      terms.mark(way.opposite().next(cell)));
                  terms.clause(
                      Gates.each(Stream.iterate(cell, way::next).limit(5).toList(), terms::blank));
                }
                terms.clause(Gates.each(cell.ring(), terms::blank));
                if (!grid.isOnRim(cell)) {
                  terms.clause(Gates.each(cell.ring(), terms::mark));
                }
              }
            });
    Filling latin =
        Filling.of(
            sketch.blank().board(),
            white.marks().keySet().stream()
                .collect(
                    Collectors.toMap(
                        cell -> cell, cell -> 1 + (cell.x() + cell.y()) / 2 % LARGEST)));
    sketch.meant(TellingDigits.from(latin, grid.stretches(white::isMarked), sketch.random()));
    return sketch.bare(BLOCKS, grid.cells(cell -> !white.isMarked(cell)));
  }
}
