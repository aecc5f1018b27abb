package org.soleproof.family.latin.generator;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.IncrementalSolver.Question;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.network.LatinEncoder;
import org.soleproof.family.latin.reasoning.LatinGrade;
import org.soleproof.family.latin.reasoning.LatinReasoner;
import org.soleproof.family.latin.reasoning.Rulebook;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.family.latin.search.LatinSearch;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Variable;

/**
 * Takes a solution of a rule set, gives all its cells, and then removes givens and clues in random
 * order while it stays the only one, and within any difficulty that was asked for.
 */
public final class LatinDesigner {
  /**
   * A design.
   *
   * @param minimal whether all that stayed is needed for a single solution
   * @param decided false if something stayed because its search was given up
   * @param grade if a difficulty was asked for
   */
  public record Result(Latin latin, boolean minimal, boolean decided, Optional<LatinGrade> grade) {}

  /** So many designs are made at most, to find one that is as hard as was asked. */
  private static final int ATTEMPTS = 40;

  /** The kinds of line share this part of the grid. */
  private static final double LINE_COVER = 0.75;

  /**
   * Divided by the square of the cells, the conflicts that one removal may cost. It also keeps the
   * last proof short.
   */
  private static final long EFFORT = 200_000_000;

  private static final long LEAST_EFFORT = 300;

  private final LatinGeneratorOptions options;
  private final Run run;
  private final Random random;
  private final LatinGrid grid;
  private final int[] solution;
  private Latin current;
  private boolean minimal = true;
  private boolean decided = true;
  private Optional<LatinGrade> grade = Optional.empty();

  // One solver serves for as long as the clues stay the same.
  private @Nullable IncrementalSolver solver;
  private @Nullable Rulebook rulebook;
  private List<LatinClue> solversClues = List.of();
  private List<Variable> cells = List.of();

  private LatinDesigner(Latin start, LatinGeneratorOptions options, long seed, Run run)
      throws Stopped {
    this.options = options;
    this.run = run;
    random = new Random(seed);
    grid = start.grid();
    Latin relaxed =
        start.withClues(
            start.clues().stream()
                .filter(rule -> options.adders().stream().noneMatch(adder -> adder.satisfies(rule)))
                .toList());
    Optional<String> obstacle = new LatinRules(relaxed).obstacle();
    Optional<int[]> found =
        obstacle.isPresent() ? Optional.empty() : LatinSearch.sample(relaxed, run);
    solution =
        found.orElseThrow(
            () ->
                start
                    .place()
                    .error(
                        "these rules and givens have no solution to design from"
                            + obstacle.map(reason -> ": " + reason).orElse("")));
    var clues = new ClueList(grid);
    start.clues().forEach(clue -> clues.add(clue, start.place()));
    long lineKinds = options.adders().stream().filter(adder -> adder.drawsLines(grid)).count();
    int room = (int) (LINE_COVER * grid.area() / Math.max(1, lineKinds));
    for (int square = 0; square < grid.squares(); square++) {
      for (ClueAdder adder : options.adders()) {
        adder.mark(
            FilledSquare.of(grid, solution, square), square, clues, room, random, start.place());
      }
    }
    current = new Latin(grid, Ints.of(solution), clues.list(), start.place());
  }

  public static Result generate(Latin start, LatinGeneratorOptions options, Run run)
      throws Stopped {
    Result best = new LatinDesigner(start, options, run.seed(), run).design();
    var seeds = new Random(run.seed());
    for (int i = 1; i < ATTEMPTS && !best.grade().equals(options.difficulty()); i++) {
      Result next = new LatinDesigner(start, options, seeds.nextLong(), run).design();
      best = next.grade().orElseThrow().compareTo(best.grade().orElseThrow()) > 0 ? next : best;
    }
    return best;
  }

  private Result design() throws Stopped {
    removeGivens();
    if (!options.keepsClues()) {
      removeClues();
    }
    return new Result(current, minimal && decided, decided, grade);
  }

  private void removeGivens() throws Stopped {
    List<Ints> free = new ArrayList<>();
    var hidden = new Ints.Builder();
    for (Ints cells : options.layout().orbits(grid.cells())) {
      for (int square = 0; square < grid.squares(); square++) {
        int start = square * grid.area();
        Ints orbit = cells.map(cell -> start + cell);
        boolean keep = options.kept().stream().anyMatch(orbit::sortedContains);
        boolean hide = options.hidden().stream().anyMatch(orbit::sortedContains);
        if (keep && hide) {
          throw current
              .place()
              .error(
                  grid.cells().names(cells)
                      + " cannot be both kept and hidden"
                      + (orbit.size() > 1 ? ", and the layout treats them alike" : ""));
        }
        if (hide) {
          orbit.stream().forEach(hidden::add);
        } else if (!keep) {
          free.add(orbit);
        }
      }
    }
    IntStream.range(grid.squares() * grid.area(), grid.cellCount())
        .forEach(cell -> free.add(Ints.of(cell)));
    if (!take(current.withoutGivens(hidden.build()))) {
      throw current
          .place()
          .error(
              "with those cells hidden the "
                  + (minimal
                      ? "solution is not " + (decided ? "" : "proved ") + "unique"
                      : "puzzle is harder than was asked")
                  + ", even if all others are given; hide fewer, or try another --seed");
    }
    Collections.shuffle(free, random);
    for (Ints orbit : free) {
      take(current.withoutGivens(orbit));
    }
  }

  private void removeClues() throws Stopped {
    List<Integer> order =
        new ArrayList<>(IntStream.range(0, current.clues().size()).boxed().toList());
    Collections.shuffle(order, random);
    List<LatinClue> all = current.clues();
    var gone = new BitSet();
    for (int index : order) {
      if (!all.get(index).kind().isRule()) {
        gone.set(index);
        gone.set(
            index,
            take(
                current.withClues(
                    IntStream.range(0, all.size())
                        .filter(other -> !gone.get(other))
                        .mapToObj(all::get)
                        .toList())));
      }
    }
  }

  /**
   * Moves on to the smaller puzzle if the solution is its only one. Where all marks are given,
   * taking one away breaks it.
   */
  private boolean take(Latin smaller) throws Stopped {
    if (new LatinRules(smaller).violation(solution).isPresent()) {
      return false;
    }
    if (solver == null || !smaller.clues().equals(solversClues)) {
      // A missing clue can say something too, so clues are not merely switched off.
      Model model = LatinEncoder.ofCells(smaller.withoutGivens(smaller.givenCells()), terms -> {});
      cells = model.variables();
      solver = IncrementalSolver.of(model);
      rulebook = null;
      solversClues = smaller.clues();
    }
    List<Ints> clauses = new ArrayList<>();
    var differences = new Ints.Builder();
    boolean sameClues = smaller.clues().equals(current.clues());
    for (int cell = 0; cell < solution.length; cell++) {
      int atom = cells.get(cell).is(solution[cell] + 1);
      if (smaller.givens().get(cell) != Symbols.BLANK) {
        clauses.add(Ints.of(atom));
      } else if (!sameClues || current.givens().get(cell) != Symbols.BLANK) {
        // The puzzle so far is unique, so a rival differs in a given that is now gone.
        differences.add(-atom);
      }
    }
    clauses.add(differences.build());
    long effort = Math.max(LEAST_EFFORT, EFFORT / grid.cellCount() / grid.cellCount());
    try {
      boolean unique = solver.ask(Question.given(clauses).within(effort), 1, run).isEmpty();
      boolean taken = unique && isEasyEnough(smaller);
      current = taken ? smaller : current;
      return taken;
    } catch (Stopped stopped) {
      run.checkpoint();
      decided = false;
      return false;
    }
  }

  /** Notes its grade if it is. */
  private boolean isEasyEnough(Latin unique) {
    if (options.difficulty().isEmpty()) {
      return true;
    }
    rulebook = rulebook == null ? new Rulebook(unique) : rulebook;
    Optional<LatinGrade> found = LatinReasoner.grade(unique, rulebook, options.difficulty().get());
    minimal &= found.isPresent();
    grade = found.isPresent() ? found : grade;
    return found.isPresent();
  }
}
