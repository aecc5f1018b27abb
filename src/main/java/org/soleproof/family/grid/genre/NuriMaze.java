package org.soleproof.family.grid.genre;

import static org.soleproof.family.grid.genre.CommonLayers.SHADING;

import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.Genre;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.design.Tweaks;
import org.soleproof.family.grid.drawing.ClueGlyphs;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.LoopTerms;
import org.soleproof.family.grid.encoding.ShadingTerms;
import org.soleproof.family.grid.encoding.SiteGraph;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.format.CellSections;
import org.soleproof.family.grid.format.LayoutSections;
import org.soleproof.family.grid.format.PackedCodecs;
import org.soleproof.family.grid.format.SymbolCodecs;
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

/** Nuri-Maze: shade whole rooms so that the rest is a maze, with one way from S to G. */
public final class NuriMaze implements Genre {

  private static final int START = 1;
  private static final int GOAL = 2;
  private static final int CIRCLE = 3;
  private static final int TRIANGLE = 4;
  private static final Layer SIGNS =
      new Layer(
          "grid",
          "sign",
          Sites.CELLS,
          new Alphabet.Named(
              List.of(
                  new Alphabet.Symbol("start", "Ss"),
                  new Alphabet.Symbol("goal", "Gg"),
                  new Alphabet.Symbol("circle", "oO○"),
                  new Alphabet.Symbol("triangle", "tT△"))),
          ClueGlyphs.MAZE_MARKS);

  @Override
  public Spec spec() {
    return Spec.of(
            "Nuri-Maze",
            List.of(Layer.BORDERS, SIGNS),
            SHADING,
            "Shade some whole rooms that have no sign, so that no block of 2x2 has one colour.",
            "The unshaded cells are connected, and form no ring.",
            "The way from S to G passes every circle and no triangle.")
        .withLink(List.of("nurimaze"), PackedCodecs.BORDERS, SymbolCodecs.FOUR_MARKS)
        .withFile("nurimaze", LayoutSections.LABELS, CellSections.MAZE_MARKS);
  }

  @Override
  public void encode(Sheet sheet, Terms terms) {
    CellGrid grid = terms.grid();
    maze(terms);
    grid.innerSides().stream()
        .filter(side -> !grid.isBorder(side))
        .forEach(
            side ->
                terms.equate(terms.mark(CellGrid.before(side)), terms.mark(CellGrid.after(side))));
    Map<Site, Integer> way = new HashMap<>();
    grid.cells().forEach(cell -> way.put(cell, terms.helper()));
    ToIntFunction<Site> onWay = cell -> way.getOrDefault(cell, Gates.FALSE);
    for (Site cell : grid.cells()) {
      int passed = onWay.applyAsInt(cell);
      terms.implies(passed, terms.blank(cell));
      List<Integer> next = Gates.each(Bearing.ALL, bearing -> onWay.applyAsInt(bearing.next(cell)));
      if (grid.clueAt(SIGNS, cell) == START || grid.clueAt(SIGNS, cell) == GOAL) {
        terms.clause(passed);
        terms.oneIf(Gates.TRUE, next);
      } else {
        LoopTerms.noneOrTwo(terms, Gates.each(next, other -> terms.and(passed, other)), passed);
      }
    }
    new SiteGraph(grid.cells(), onWay).joinNeighbours().require(terms);
    for (Clue sign : grid.clues(SIGNS)) {
      terms.of(sign).clause(terms.blank(sign.site()));
      terms
          .of(sign)
          .equate(onWay.applyAsInt(sign.site()), Gates.constant(sign.value() != TRIANGLE));
    }
    for (int end : List.of(START, GOAL)) {
      terms
          .named("there is one S and one G")
          .clause(Gates.constant(Collections.frequency(sheet.values(SIGNS).values(), end) == 1));
    }
  }

  @Override
  public Optional<String> check(Sheet sheet, Filling marks) {
    var board = new Inspection(sheet, marks);
    Set<Site> way = way(board);
    long passages =
        board.innerSides().stream().filter(side -> board.count(board.under(side)) == 0).count();
    return board
        .each(
            List.of(START, GOAL),
            end -> board.cells(cell -> board.clueAt(SIGNS, cell) == end).size() == 1,
            end -> "there is not exactly one " + SIGNS.values().token(end))
        .eachGroup(
            board.rooms(),
            room -> board.count(room) % room.size() == 0,
            "there are two colours in the room at")
        .cluesClear(SIGNS)
        .noSquare(board::isMarked, "shaded cells")
        .connected(board::isBlank, "unshaded cells")
        .each(
            List.of(passages),
            count -> count < board.cells(board::isBlank).size(),
            unused -> "the unshaded cells form a ring")
        .eachClue(SIGNS, sign -> way.contains(sign.site()) == (sign.value() != TRIANGLE))
        .fault();
  }

  @Override
  public List<Clue> trueClues(Sheet sheet, Filling marks) {
    var board = new MarkedGrid(sheet, marks);
    Set<Site> way = way(board);
    return MarkedGrid.cluesOn(
        SIGNS,
        board.cells(cell -> board.isBlank(cell) && !isEnd(board, cell)),
        cell -> way.contains(cell) ? CIRCLE : TRIANGLE);
  }

  @Override
  public Recipe recipe() {
    return Recipe.from(NuriMaze::draft).tweaking(Tweaks.MERGE_ROOMS);
  }

  /**
   * With no unshaded square, a ring would enclose shaded cells. So all of those reach the edge, if
   * need be by corners.
   */
  private static void maze(Terms terms) {
    CellGrid grid = terms.grid();
    ShadingTerms.noSquare(terms, terms::mark);
    ShadingTerms.noSquare(terms, terms::blank);
    ShadingTerms.connected(terms, terms::blank);
    SiteGraph walls = new SiteGraph(grid.cells(), terms::mark).joinNeighbours();
    grid.squares()
        .forEach(
            square ->
                walls
                    .join(square.get(0), square.get(2), Gates.TRUE)
                    .join(square.get(1), square.get(3), Gates.TRUE));
    walls.anchoredAt(grid.cells(grid::isOnRim)).require(terms);
  }

  private static boolean isEnd(MarkedGrid board, Site cell) {
    return board.clueAt(SIGNS, cell) == START || board.clueAt(SIGNS, cell) == GOAL;
  }

  /** What is left of the maze when its dead ends are filled in. */
  private static Set<Site> way(MarkedGrid board) {
    Set<Site> way = new HashSet<>(board.cells(board::isBlank));
    for (Deque<Site> open = new ArrayDeque<>(way); !open.isEmpty(); ) {
      Site cell = open.remove();
      List<Site> next = board.neighbours(cell).stream().filter(way::contains).toList();
      if (next.size() < 2 && !isEnd(board, cell) && way.remove(cell)) {
        open.addAll(next);
      }
    }
    return way;
  }

  private static Sheet draft(SheetSketch sketch) throws Stopped {
    MarkedGrid maze = sketch.marks(0.4, NuriMaze::maze);
    List<Site> ends = maze.cells(cell -> maze.isBlank(cell) && maze.isBlank(sketch.twin(cell)));
    Sheet rooms =
        sketch
            .blank()
            .withRooms(
                maze.groups(
                    unused -> true,
                    side -> maze.count(maze.under(side)) != 1 && sketch.random().nextInt(5) < 2));
    return ends.isEmpty()
        ? rooms
        : rooms
            .with(new Clue(SIGNS, ends.get(0), START))
            .with(new Clue(SIGNS, ends.get(ends.size() - 1), GOAL));
  }
}
