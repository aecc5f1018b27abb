package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.NUMBERS;
import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.encoding.CutTerms;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Placings;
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

/** Choco Banana: shaded groups are rectangles, and unshaded ones are not. */
public final class ChocoBanana implements Genre {
  /** A larger number says little, and is slow to reason with. */
  private static final int LARGEST_OFFERED = 12;

  @Override
  public Spec spec() {
    return Spec.of(
            "Choco Banana",
            List.of(NUMBERS),
            SHADING,
            "Shade some cells so that each shaded group is a rectangle, and no unshaded group is.",
            "A number is the size of its group, of either colour.")
        .withLink(List.of("cbanana"), Codecs.NUMBERS)
        .withFile("cbanana", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    // A group is a rectangle just if it has no inner corner: a square with three of its cells.
    Map<Site, List<Integer>> corners = new HashMap<>();
    for (List<Site> square : grid.squares()) {
      terms.notOneIf(Gates.TRUE, Gates.each(square, terms::blank));
      for (int i = 0; i < square.size(); i++) {
        Site odd = square.get(i);
        corners
            .computeIfAbsent(square.get((i + 2) % 4), unused -> new ArrayList<>())
            .add(
                terms.and(
                    square.stream()
                        .mapToInt(cell -> cell.equals(odd) ? terms.mark(cell) : terms.blank(cell))
                        .toArray()));
      }
    }
    new SiteGraph(grid.cells(), terms::blank)
        .joinNeighbours()
        .anchoredAt(grid.cells(), cell -> terms.or(corners.getOrDefault(cell, List.of())))
        .require(terms);
    Map<Site, Integer> alike = new HashMap<>();
    for (Clue clue : grid.knownClues(NUMBERS)) {
      Predicate<Site> open =
          cell ->
              !terms.narrowsBy(clue)
                  || grid.clueAt(NUMBERS, cell) < 0
                  || grid.clueAt(NUMBERS, cell) == clue.value();
      Map<Site, Integer> group = CutTerms.group(terms, clue, open);
      CutTerms.close(
          terms,
          group,
          side ->
              alike.computeIfAbsent(
                  side,
                  unused ->
                      -terms.xor(
                          terms.mark(CellGrid.before(side)), terms.mark(CellGrid.after(side)))));
      group.forEach(
          (cell, member) -> terms.equateIf(member, terms.mark(cell), terms.mark(clue.site())));
      terms
          .of(clue)
          .someIf(
              terms.mark(clue.site()),
              Gates.each(Placings.rectangles(grid, clue, open), bar -> isGroup(terms, bar)));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    return board
        .eachGroup(
            board.groups(board::isMarked),
            MarkedGrid::isRectangle,
            "the shaded group is no rectangle at")
        .eachGroup(
            board.groups(board::isBlank),
            group -> !MarkedGrid.isRectangle(group),
            "the unshaded group is a rectangle at")
        .numbers(NUMBERS, sizes(board))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    ToIntFunction<Site> size = sizes(board);
    return MarkedGrid.cluesOn(
        NUMBERS, board.cells(cell -> size.applyAsInt(cell) <= LARGEST_OFFERED), size);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(this::draft).withDensity(0.7);
  }

  /** The literal that these cells are shaded, and none beside them. */
  private static int isGroup(Terms terms, List<Site> cells) {
    Set<Site> inside = new HashSet<>(cells);
    return terms.and(
        cells.stream()
            .flatMap(cell -> Stream.concat(Stream.of(cell), terms.grid().neighbours(cell).stream()))
            .mapToInt(cell -> inside.contains(cell) ? terms.mark(cell) : terms.blank(cell))
            .toArray());
  }

  private static ToIntFunction<Site> sizes(MarkedGrid board) {
    return MarkedGrid.sizes(
        board.groups(unused -> true, side -> board.count(board.under(side)) != 1));
  }

  /** Unshaded cells would mostly run together, so here no five lie in a line. */
  private Sheet draft(SheetSketch sketch) throws Stopped {
    sketch.marks(
        0.9,
        terms -> {
          encode(sketch.blank(), terms);
          for (List<Site> line :
              sketch.picture().isPresent() ? List.<List<Site>>of() : terms.grid().lines()) {
            for (int end = 5; end <= line.size(); end++) {
              terms.clause(Gates.each(line.subList(end - 5, end), terms::mark));
            }
          }
        });
    return sketch.blank();
  }
}
