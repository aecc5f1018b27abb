package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.design.HalfTurn;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSearch;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/**
 * Changes a puzzle until it has one solution. It prefers a change that keeps the solution and rules
 * out many rivals. Failing that, it solves a doubtful patch afresh, and sets the clues for that. A
 * change stays if no more sites are in doubt than before, and now and then even if more are.
 */
final class Refinement {
  private static final int RIVALS = 6;
  private static final int CELLS_TRIED = 5;
  private static final int FARTHEST = 8;
  private static final double LENIENCE = 0.08;

  /** It gives up after this many steps without a new best, and one more for each cell. */
  private static final int PATIENCE = 20;

  /** A puzzle with the solution that is meant. */
  record Solved(Sheet sheet, Filling solution) {}

  private final Genre genre;
  private final Recipe recipe;
  private final TrueClues clues;
  private final SheetSketch sketch;
  private final Run run;
  private final HalfTurn turn;
  private final List<Layer> symmetric;

  Refinement(Genre genre, TrueClues clues, SheetSketch sketch, Sheet draft, Run run) {
    this.genre = genre;
    this.clues = clues;
    this.sketch = sketch;
    this.run = run;
    recipe = genre.recipe();
    turn = new HalfTurn(draft);
    symmetric = sketch.isSymmetric() ? turn.keptIn(draft) : List.of();
  }

  static SheetSearch search(Genre genre, Sheet sheet, Run run) {
    return new SheetSearch(sheet, terms -> genre.encode(sheet, terms), run);
  }

  Optional<Solved> unique(Solved first) throws Stopped {
    Solved now = first;
    Optional<SheetSearch.Rivals> rivals = rivalsOf(now);
    int fewest = Integer.MAX_VALUE;
    boolean stuck = false;
    for (int idle = 0;
        rivals.isPresent() && idle < PATIENCE + first.sheet().board().area();
        idle++) {
      int doubt = rivals.get().sites().size();
      if (doubt == 0) {
        return Optional.of(now);
      }
      idle = doubt < fewest ? 0 : idle;
      fewest = Math.min(fewest, doubt);
      Optional<Solved> next = stuck ? Optional.empty() : sharpened(now, rivals.get());
      if (next.isEmpty() && sketch.picture().isEmpty()) {
        next = shaken(now, rivals.get());
      }
      Optional<SheetSearch.Rivals> left =
          next.isPresent() ? rivalsOf(next.get()) : Optional.empty();
      boolean taken =
          left.isPresent()
              && (left.get().sites().size() <= doubt || sketch.random().nextDouble() < LENIENCE);
      if (taken) {
        now = next.orElseThrow();
        rivals = left;
      }
      stuck = !taken && sketch.picture().isEmpty() && sketch.random().nextBoolean();
    }
    return Optional.empty();
  }

  private Optional<SheetSearch.Rivals> rivalsOf(Solved puzzle) throws Stopped {
    return keeps(puzzle.sheet(), puzzle.solution())
        ? search(genre, puzzle.sheet(), run).rivals(puzzle.solution(), RIVALS)
        : Optional.empty();
  }

  private boolean keeps(Sheet sheet, Filling marks) {
    return genre.check(sheet, marks).isEmpty();
  }

  /** The cells at or beside the sites in doubt, in random order. */
  private List<Site> doubtful(SheetSearch.Rivals rivals) {
    CellGrid grid = sketch.grid();
    return sketch
        .shuffled(
            rivals.sites().stream()
                .flatMap(site -> grid.under(site).stream())
                .flatMap(cell -> Stream.of(cell, cell, sketch.pick(cell.ring())))
                .filter(grid::has)
                .toList())
        .stream()
        .distinct()
        .toList();
  }

  private List<Sheet> tweaked(Sheet sheet, Site cell, Filling solution) {
    var solved = new MarkedGrid(sheet, solution);
    return recipe.tweaks().stream()
        .flatMap(tweak -> tweak.at(cell, solved).stream())
        .map(change -> turn.mirrored(sheet, change.sheet(), symmetric))
        .filter(
            changed ->
                clues.keepsOwn(changed)
                    && (symmetric.isEmpty() || turn.keptIn(changed).containsAll(symmetric)))
        .toList();
  }

  private Optional<Solved> sharpened(Solved now, SheetSearch.Rivals rivals) throws Stopped {
    Filling solution = now.solution();
    List<Clue> set = clues.on(now.sheet(), solution);
    Set<Clue> favoured = new HashSet<>(set);
    Sheet bare = clues.without(now.sheet(), set);
    List<Sheet> options = new ArrayList<>();
    for (Site cell : doubtful(rivals).stream().limit(CELLS_TRIED).toList()) {
      run.checkpoint();
      tweaked(bare, cell, solution).stream()
          .filter(changed -> keeps(changed, solution))
          .forEach(changed -> options.add(clues.filled(changed, solution, favoured)));
    }
    Set<Site> places = set.stream().map(Clue::site).collect(Collectors.toSet());
    sketch.shuffled(genre.trueClues(now.sheet(), solution)).stream()
        .filter(clue -> places.contains(clue.site()) && !favoured.contains(clue))
        .limit(4L * CELLS_TRIED)
        .forEach(other -> options.add(now.sheet().with(other)));
    Optional<Solved> best = Optional.empty();
    long most = 0;
    for (Sheet option : sketch.shuffled(options)) {
      run.checkpoint();
      long ruledOut = rivals.solutions().stream().filter(rival -> !keeps(option, rival)).count();
      if (ruledOut > most) {
        most = ruledOut;
        best = Optional.of(new Solved(option, solution));
      }
    }
    return best;
  }

  private Optional<Solved> shaken(Solved now, SheetSearch.Rivals rivals) throws Stopped {
    Site cell = doubtful(rivals).get(0);
    List<Clue> set = clues.on(now.sheet(), now.solution());
    Sheet bare = clues.without(now.sheet(), set);
    List<Sheet> options = new ArrayList<>(tweaked(bare, cell, now.solution()));
    if (options.isEmpty() || (!set.isEmpty() && sketch.random().nextBoolean())) {
      options = List.of(bare);
    }
    Sheet changed = sketch.pick(options);
    SheetSearch search = search(genre, changed, run);
    Site twin = sketch.twin(cell);
    for (int reach = Math.max(0, sketch.random().nextInt(5) - 2);
        reach < FARTHEST;
        reach = 2 * reach + 1) {
      int halves = 2 * reach + 1;
      Optional<Filling> solution =
          search.varied(
              now.solution(),
              site -> distance(site, cell) <= halves || distance(site, twin) <= halves,
              recipe.density(),
              sketch.random());
      if (solution.isPresent()
          && !(solution.get().equals(now.solution()) && changed.equals(bare))) {
        return Optional.of(
            new Solved(clues.filled(changed, solution.get(), new HashSet<>(set)), solution.get()));
      }
    }
    return Optional.empty();
  }

  private static int distance(Site one, Site other) {
    return Math.max(Math.abs(one.x() - other.x()), Math.abs(one.y() - other.y()));
  }
}
