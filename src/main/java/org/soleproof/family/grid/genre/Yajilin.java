package org.soleproof.family.grid.genre;

import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.LoopTerms;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.SymbolCodecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Pointers;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Yajilin: every free cell is on the loop or shaded. So the loop is all of a solution. */
public final class Yajilin implements Genre {

  private static final Layer ARROWS =
      new Layer("grid", "arrow", Sites.CELLS, Pointers.PLAIN, ClueGlyphs.POINTERS);
  private static final Layer LOOP =
      new Layer("lines", "line", Sites.BETWEEN, Alphabet.mark('-'), Glyphs.LINKS_AMID_SHADING);
  private static final Spec.Variant OUTSIDE =
      new Spec.Variant("shaded-outside", 'o', "All shaded cells lie outside the loop.");

  @Override
  public Spec spec() {
    return Spec.of(
            "Yajilin",
            List.of(ARROWS),
            LOOP,
            "Draw one loop through the middles of cells, which never branches or crosses itself.",
            "It avoids the clues. Shade every other cell that it misses; no two of these share a side.",
            "A number counts the shaded cells from there to the edge, the way its arrow points.")
        .withLink(List.of("yajilin", "yajirin"), SymbolCodecs.POINTERS)
        .withLooks("b")
        .withFile("yajilin", CellSections.POINTERS)
        .withVariants(OUTSIDE);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    LoopTerms loop = LoopTerms.optional(terms);
    ToIntFunction<Site> shaded =
        cell -> grid.hasClue(ARROWS, cell) ? Gates.FALSE : -loop.visits(cell);
    ShadingTerms.apart(terms, shaded);
    for (Clue clue : sheet.clues()) {
      terms.clause(-loop.visits(clue.site()));
      var arrow = Pointers.Pointer.of(clue.value());
      arrow
          .counting()
          .ifPresent(
              way ->
                  terms
                      .of(clue)
                      .tally(Gates.each(grid.ray(clue.site(), way), shaded), arrow.number()));
    }
    if (sheet.has(OUTSIDE)) {
      grid.cells()
          .forEach(
              cell -> terms.of(OUTSIDE).implies(shaded.applyAsInt(cell), -loop.encloses(cell)));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    if (!marks.marks().isEmpty()) {
      board.oneLoop();
    }
    return board
        .cluesClear(ARROWS)
        .apart(cell -> isShaded(board, cell))
        .eachClue(
            ARROWS,
            clue -> {
              var arrow = Pointers.Pointer.of(clue.value());
              return arrow.counting().stream()
                  .allMatch(way -> shadedFrom(board, clue.site(), way) == arrow.number());
            })
        .eachCell(
            cell -> !sheet.has(OUTSIDE) || !isShaded(board, cell) || !board.isEnclosed(cell),
            "the loop encloses the shaded cell")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return sheet.clues().stream()
        .map(Clue::site)
        .flatMap(
            cell ->
                Bearing.ALL.stream()
                    .filter(way -> board.has(way.next(cell)))
                    .map(
                        way ->
                            new Clue(
                                ARROWS,
                                cell,
                                new Pointers.Pointer(
                                        shadedFrom(board, cell, way),
                                        Optional.of(way),
                                        Pointers.GREY)
                                    .value())))
        .toList();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(sketch -> sketch.bare(ARROWS, sketch.scatter(0.11)))
        .withDensity(0.2)
        .in(Recipe.Style.FULL)
        .tweaking(Tweaks.ADD_BARE, Tweaks.MOVE_CLUE);
  }

  private static boolean isShaded(MarkedGrid board, Site cell) {
    return !board.isVisited(cell) && !board.hasClue(ARROWS, cell);
  }

  private static int shadedFrom(MarkedGrid board, Site from, Bearing way) {
    return (int) board.ray(from, way).stream().filter(cell -> isShaded(board, cell)).count();
  }
}
