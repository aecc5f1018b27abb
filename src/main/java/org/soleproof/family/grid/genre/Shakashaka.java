package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.WALLS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.drawing.Glyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Glyph;
import org.soleproof.family.grid.layer.HalfCells;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.layer.Spec;
import org.soleproof.family.grid.rules.Inspection;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** Shakashaka: half-cell triangles that leave only white rectangles, upright or slanted. */
public final class Shakashaka implements Genre {

  private static final Layer TRIANGLES =
      new Layer("triangles", "triangle", Sites.CELLS, new HalfCells(), Glyphs.TRIANGLES);

  /** For drafts, in which a wall is one more thing that a cell may get. */
  private static final int WALL = 5;

  private static final Layer TRIANGLES_AND_WALLS =
      new Layer("pieces", "piece", Sites.CELLS, Alphabet.numbers(WALL), Glyph.NONE);

  @Override
  public Spec spec() {
    return Spec.of(
            "Shakashaka",
            List.of(WALLS),
            TRIANGLES,
            "Shade a triangular half of some white cells, so that each white area is a rectangle, upright or slanted.",
            "A number counts the triangles that share a side with its cell.")
        .withLink(List.of("shakashaka"), Codecs.SMALL_NUMBERS)
        .withFile("shakashaka", CellSections.WALLS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    rightAngles(terms, cell -> Gates.constant(grid.hasClue(WALLS, cell)));
    for (Clue wall : sheet.clues()) {
      terms.exactly(0, List.of(wall.site()));
      if (wall.isKnown()) {
        terms
            .of(wall)
            .count(
                Gates.each(
                    grid.neighbours(wall.site()),
                    cell -> terms.or(terms.marks(List.of(cell)).toArray())),
                wall.value());
      }
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    // A quarter of a cell lies along one side. It is known by twice the cell's place, moved one
    // towards that side.
    Set<Site> white = new TreeSet<>();
    for (Site cell : board.cells(open -> !board.hasClue(WALLS, open))) {
      Bearing.ALL.stream()
          .filter(side -> !HalfCells.covers(marks.at(cell), side))
          .forEach(side -> white.add(side.side(cell.plus(cell.x(), cell.y()))));
    }
    List<List<Site>> areas = new ArrayList<>();
    while (!white.isEmpty()) {
      areas.add(takeArea(white));
    }
    return board
        .cluesClear(WALLS)
        .numbers(WALLS, wall -> board.count(board.neighbours(wall)))
        .each(
            areas,
            Shakashaka::isRectangle,
            area -> "the white area at " + cellOf(area.get(0)).name() + " is no rectangle")
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    return board.revalued(WALLS, wall -> board.count(board.neighbours(wall)));
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Shakashaka::draft).in(Recipe.Style.PLACED).tweaking(Tweaks.ADD_BARE);
  }

  /**
   * Round each corner of the grid lie eight wedges. White ones come in runs of two, four or eight.
   */
  private static void rightAngles(Terms terms, ToIntFunction<Site> wall) {
    Map<Site, List<Integer>> darkSides = new HashMap<>();
    for (Site cell : terms.grid().cells()) {
      darkSides.put(
          cell,
          Gates.each(
              Bearing.ALL,
              side ->
                  terms.or(
                      wall.applyAsInt(cell),
                      terms.mark(cell, HalfCells.valueOf(side)),
                      terms.mark(cell, HalfCells.valueOf(side.opposite().clockwise())))));
    }
    for (Site corner : terms.grid().sheet().board().sites(Site.Kind.CORNER)) {
      List<Integer> dark = new ArrayList<>();
      for (Bearing way : Bearing.ALL) {
        List<Integer> sides =
            darkSides.getOrDefault(
                way.clockwise().side(way.side(corner)), Collections.nCopies(4, Gates.TRUE));
        dark.addAll(
            List.of(
                sides.get(way.opposite().clockwise().index()), sides.get(way.opposite().index())));
      }
      for (int turn = 0; turn < dark.size(); turn++) {
        terms.clause(-dark.get(0), dark.get(1), -dark.get(2));
        terms.clause(-dark.get(0), dark.get(1), dark.get(2), dark.get(3), -dark.get(4));
        terms.clause(-dark.get(0), dark.get(1), dark.get(2), dark.get(3), dark.get(5));
        Collections.rotate(dark, 1);
      }
    }
  }

  private static Site cellOf(Site quarter) {
    return Site.cell((quarter.x() + 1) / 4, (quarter.y() + 1) / 4);
  }

  private static List<Site> takeArea(Set<Site> white) {
    List<Site> area = new ArrayList<>(List.of(white.iterator().next()));
    white.remove(area.get(0));
    for (int i = 0; i < area.size(); i++) {
      Site quarter = area.get(i);
      int right = quarter.x() - 2 * cellOf(quarter).x();
      int down = quarter.y() - 2 * cellOf(quarter).y();
      Stream.of(
              quarter.plus(2 * right, 2 * down),
              quarter.plus(down - right, right - down),
              quarter.plus(-down - right, -right - down))
          .filter(white::remove)
          .forEach(area::add);
    }
    return area;
  }

  /**
   * Whether the quarters fill the upright box of cells round them, or the slanted box of their
   * diagonal strips.
   */
  private static boolean isRectangle(List<Site> quarters) {
    List<Site> cells = quarters.stream().map(Shakashaka::cellOf).toList();
    return quarters.size()
            == 4 * MarkedGrid.extent(cells, Site::x) * MarkedGrid.extent(cells, Site::y)
        || quarters.size()
            == 2
                * MarkedGrid.extent(
                    quarters, quarter -> 2 * Math.floorDiv(quarter.x() + quarter.y(), 4))
                * MarkedGrid.extent(
                    quarters, quarter -> 2 * Math.floorDiv(quarter.x() - quarter.y(), 4));
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    Set<Site> open = sketch.scatter(0.6);
    Filling pieces =
        sketch.marks(
            TRIANGLES_AND_WALLS,
            0.4,
            terms -> {
              rightAngles(terms, cell -> terms.mark(cell, WALL));
              terms
                  .grid()
                  .cells()
                  .forEach(
                      cell ->
                          terms.equate(
                              terms.mark(cell, WALL), terms.mark(sketch.twin(cell), WALL)));
              terms
                  .grid()
                  .squares()
                  .forEach(
                      square ->
                          terms.count(
                              Gates.each(square, cell -> terms.mark(cell, WALL)),
                              0,
                              open.contains(square.get(0)) ? 1 : 2));
            });
    return sketch.bare(WALLS, sketch.grid().cells(cell -> pieces.at(cell) == WALL));
  }
}
