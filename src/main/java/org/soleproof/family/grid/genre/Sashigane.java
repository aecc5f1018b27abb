package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.CUTS;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntBiFunction;
import java.util.function.ToIntFunction;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.encoding.UnaryCount;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.SymbolCodecs;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.BendsAndEnds;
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

/** Sashigane: Ls one cell wide, with circles on their bends and arrows on their ends. */
public final class Sashigane implements Genre {

  private static final Layer SIGNS =
      new Layer("grid", "sign", Sites.CELLS, new BendsAndEnds(), ClueGlyphs.BENDS_AND_ENDS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Sashigane",
            List.of(SIGNS),
            CUTS,
            "Cut the board into Ls that are one cell wide.",
            "A circle is on the bend of its L, and a number in it is the area.",
            "An arrow is on an end of its L, and points to the bend.")
        .withLink(List.of("sashigane"), SymbolCodecs.BENDS_AND_ENDS)
        .withFile("sashigane", CellSections.BENDS_AND_ENDS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    // Each cell is a bend, or leads towards its own.
    Map<Site, List<Integer>> roles = new HashMap<>();
    grid.cells()
        .forEach(
            cell ->
                roles.put(
                    cell,
                    Gates.each(
                        Bearing.ALL,
                        way -> grid.has(way.next(cell)) ? terms.helper() : Gates.FALSE)));
    ToIntBiFunction<Site, Bearing> leads =
        (cell, way) ->
            roles.getOrDefault(cell, Collections.nCopies(4, Gates.FALSE)).get(way.index());
    ToIntBiFunction<Site, Bearing> entered =
        (cell, way) -> leads.applyAsInt(way.next(cell), way.opposite());
    Map<Site, Integer> bends = new HashMap<>();
    grid.cells().forEach(cell -> bends.put(cell, -terms.or(roles.getOrDefault(cell, List.of()))));
    for (Site cell : grid.cells()) {
      int bend = bends.getOrDefault(cell, Gates.FALSE);
      terms.count(roles.getOrDefault(cell, List.of()), 0, 1);
      for (Bearing way : Bearing.ALL) {
        terms.clause(-entered.applyAsInt(cell, way), bend, leads.applyAsInt(cell, way.opposite()));
        terms.equateIf(
            bend, entered.applyAsInt(cell, way), -entered.applyAsInt(cell, way.opposite()));
        if (grid.has(way.next(cell))) {
          terms.implies(leads.applyAsInt(cell, way), terms.blank(way.side(cell)));
          terms.clause(
              terms.mark(way.side(cell)),
              leads.applyAsInt(cell, way),
              entered.applyAsInt(cell, way));
        }
      }
    }
    for (Clue clue : sheet.clues()) {
      Terms own = terms.of(clue);
      Optional<Bearing> arrow = BendsAndEnds.arrow(clue.value());
      own.clause(
          arrow
              .map(way -> leads.applyAsInt(clue.site(), way))
              .orElse(bends.getOrDefault(clue.site(), Gates.FALSE)));
      arrow.ifPresent(way -> own.clause(-entered.applyAsInt(clue.site(), way.opposite())));
      if (clue.value() >= 0) {
        UnaryCount.requireArms(
            own,
            clue.site(),
            clue.value() - 1,
            (cell, way) -> leads.applyAsInt(cell, way.opposite()));
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    List<List<Site>> regions = board.regions();
    ToIntFunction<Site> size = MarkedGrid.sizes(regions);
    return board
        .bordersPart(regions)
        .eachGroup(
            regions,
            region ->
                region.stream().allMatch(cell -> joins(board, cell).size() <= 2)
                    && region.stream().filter(cell -> isBend(board, cell)).count() == 1,
            "the region is no L at")
        .eachClue(
            SIGNS,
            clue ->
                BendsAndEnds.arrow(clue.value())
                    .map(way -> joins(board, clue.site()).equals(List.of(way)))
                    .orElseGet(
                        () ->
                            isBend(board, clue.site())
                                && (!clue.isKnown()
                                    || size.applyAsInt(clue.site()) == clue.value())))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    ToIntFunction<Site> size = MarkedGrid.sizes(board.regions());
    return MarkedGrid.cluesOn(
        SIGNS,
        board.cells(
            cell ->
                (isBend(board, cell) && size.applyAsInt(cell) <= SIGNS.values().size())
                    || joins(board, cell).size() == 1),
        cell ->
            isBend(board, cell)
                ? size.applyAsInt(cell)
                : BendsAndEnds.valueOf(joins(board, cell).get(0)));
  }

  @Override
  public Recipe recipe() {
    return Recipe.blank().withDensity(0.2);
  }

  /** The ways in which a cell's region goes on. */
  private static List<Bearing> joins(MarkedGrid board, Site cell) {
    return Bearing.ALL.stream()
        .filter(way -> board.has(way.next(cell)) && board.isBlank(way.side(cell)))
        .toList();
  }

  private static boolean isBend(MarkedGrid board, Site cell) {
    List<Bearing> ways = joins(board, cell);
    return ways.size() == 2 && ways.get(0).isUpright() != ways.get(1).isUpright();
  }
}
