package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.LINES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.GridPuzzle;
import org.soleproof.family.grid.design.RandomRooms;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweak;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.PathTerms;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.Codecs;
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

/**
 * Numberlink: paths between equal numbers. Cells may stay unused, so a detour is a second solution.
 */
public final class Numberlink implements Genre {
  private static final Layer NUMBERS =
      new Layer(
          "grid", "number", Sites.CELLS, Alphabet.numbers(Alphabet.MOST_CELLS), ClueGlyphs.BACKED);

  @Override
  public Spec spec() {
    return Spec.of(
            "Numberlink",
            List.of(NUMBERS),
            LINES,
            "Join each number to an equal one by a path through the middles of cells.",
            "Paths never branch, meet or pass through a number. They need not use every cell.")
        .withLink(List.of("numlin", "numberlink"), Codecs.NUMBERS)
        .withFile("numlin", CellSections.NUMBERS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    new PathTerms(terms, NUMBERS).require();
  }

  @Override
  public GridPuzzle puzzle(Sheet sheet) {
    return new NumberlinkPuzzle(this, sheet);
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    List<List<Site>> paths = board.groups(board::isVisited, board::isMarked);
    return board
        .eachClue(NUMBERS, end -> board.exits(end.site()).size() == 1)
        .eachCell(
            cell -> board.hasClue(NUMBERS, cell) || board.exits(cell).size() % 2 == 0,
            "a path ends or branches at")
        .eachCell(cell -> board.exits(cell).size() <= 2, "paths cross at")
        .eachGroup(
            paths,
            path -> path.stream().anyMatch(cell -> board.hasClue(NUMBERS, cell)),
            "a closed loop passes")
        .eachGroup(
            paths,
            path ->
                path.stream()
                        .map(cell -> board.clueAt(NUMBERS, cell))
                        .filter(number -> number >= 0)
                        .distinct()
                        .count()
                    < 2,
            "different numbers are joined by the path through")
        .fault();
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(Numberlink::draft).tweaking(Numberlink::cut);
  }

  /** Fills the board with paths that never come back beside themselves. */
  private static Sheet draft(SheetSketch sketch) throws Stopped {
    CellGrid grid = sketch.grid();
    if (sketch.isSymmetric()) {
      throw sketch.refusal("its layout cannot be made symmetric");
    }
    List<List<Site>> paths =
        RandomRooms.packed(
            sketch,
            (cell, taken) -> {
              List<Site> path = new ArrayList<>(List.of(cell));
              for (int ends = 0; ends < 2; ) {
                List<Site> steps =
                    sketch.shuffled(grid.neighbours(path.get(0))).stream()
                        .filter(
                            next ->
                                !taken.containsKey(next)
                                    && !path.contains(next)
                                    && grid.neighbours(next).stream().filter(path::contains).count()
                                        == 1)
                        .toList();
                if (steps.isEmpty() || sketch.random().nextInt(20) == 0) {
                  Collections.reverse(path);
                  ends++;
                } else {
                  path.add(
                      0,
                      Collections.min(
                          steps,
                          Comparator.comparingLong(
                              next ->
                                  grid.neighbours(next).stream()
                                      .filter(free -> !taken.containsKey(free))
                                      .count())));
                }
              }
              return path.size() < Math.min(3, grid.cells().size()) ? List.of() : path;
            });
    Map<Site, Integer> ends = new HashMap<>();
    Map<Site, Integer> lines = new HashMap<>();
    for (List<Site> path : paths) {
      int number = ends.size() / 2 + 1;
      Stream.of(path.get(0), path.get(path.size() - 1)).forEach(end -> ends.put(end, number));
      IntStream.range(1, path.size())
          .forEach(i -> lines.put(CellGrid.between(path.get(i - 1), path.get(i)), 1));
    }
    sketch.meant(lines);
    return sketch.blank().with(NUMBERS, ends);
  }

  /** Makes two paths of one, with a new number for the part that has the cell. */
  private static List<Tweak.Change> cut(Site cell, MarkedGrid solved) {
    int fresh = 1 + solved.clues(NUMBERS).stream().mapToInt(Clue::value).max().orElse(0);
    return solved.exits(cell).stream()
        .filter(way -> !solved.hasClue(NUMBERS, cell) && !solved.hasClue(NUMBERS, way.next(cell)))
        .map(
            way -> {
              List<Site> part =
                  CellGrid.byCell(
                          solved.groups(
                              solved::isVisited,
                              side -> solved.isMarked(side) && !side.equals(way.side(cell))))
                      .getOrDefault(cell, List.of());
              Site end =
                  part.stream()
                      .filter(own -> solved.hasClue(NUMBERS, own))
                      .findFirst()
                      .orElse(cell);
              return new Tweak.Change(
                  "cut the path at " + way.side(cell).name(),
                  solved
                      .sheet()
                      .with(new Clue(NUMBERS, way.next(cell), solved.clueAt(NUMBERS, end)))
                      .with(new Clue(NUMBERS, end, fresh))
                      .with(new Clue(NUMBERS, cell, fresh)));
            })
        .toList();
  }
}
