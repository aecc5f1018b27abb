package org.soleproof.family.grid;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.IncrementalSolver.Question;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.encoding.GridModel;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Variable;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/**
 * Adds clues to a sheet until it has one solution. It picks a solution at random, sets every clue
 * that is true of it, and then takes away each that is not needed. The sheet's own clues stay.
 */
final class ClueSetter {
  /** Even all true clues can leave a second solution, so several are tried. */
  private static final int ATTEMPTS = 50;

  private final Genre genre;
  private final Sheet start;
  private final Run run;
  private final Random random;

  ClueSetter(Genre genre, Sheet start, Run run) {
    this.genre = genre;
    this.start = start;
    this.run = run;
    // Random's first draws are alike for neighbouring seeds.
    random = new Random(new SplittableRandom(run.seed()).nextLong());
  }

  Sheet set() throws Stopped {
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      Sheet sheet = withTrueClues(start, randomSolution());
      List<Filling> solutions = solve(sheet);
      while (solutions.size() > 1) {
        // Another solution may have clues where this one has none, as under a mine.
        Sheet fuller = fuller(sheet, solutions);
        if (fuller.equals(sheet)) {
          break;
        }
        sheet = fuller;
        solutions = solve(sheet);
      }
      if (solutions.size() == 1) {
        return thinned(sheet, solutions.get(0));
      }
      if (sheet.clues().isEmpty() && attempt == ATTEMPTS - 1) {
        throw new BadInputException(
            "the genre '"
                + genre.name()
                + "' states no clue for a solution, so nothing can be designed");
      }
    }
    throw new Stopped("the clues of " + ATTEMPTS + " random solutions all left a second solution");
  }

  /** Gives each answer variable a random value in turn, unless those before it forbid that. */
  private Filling randomSolution() throws Stopped {
    GridModel model = genre.puzzle(start).model(Symmetry.NONE);
    IncrementalSolver solver = IncrementalSolver.of(model.model());
    Answer answer =
        solver.ask(Question.PLAIN, 1, run).stream()
            .findFirst()
            .orElseThrow(
                () ->
                    start
                        .place()
                        .error("this has no solution, so nothing can be designed from it"));
    List<Ints> fixed = new ArrayList<>();
    for (Variable variable :
        shuffled(model.model().variables().stream().filter(Variable::answer).toList())) {
      int atom = variable.is(1);
      int held = answer.has(atom) ? atom : -atom;
      if (random.nextBoolean()) {
        List<Ints> changed = new ArrayList<>(fixed);
        changed.add(Ints.of(-held));
        answer = solver.ask(Question.given(changed), 1, run).stream().findFirst().orElse(answer);
      }
      fixed.add(Ints.of(answer.has(atom) ? atom : -atom));
    }
    return model.decode(answer);
  }

  private Sheet fuller(Sheet sheet, List<Filling> solutions) {
    return solutions.stream()
        .map(solution -> withTrueClues(sheet, solution))
        .max(Comparator.comparingInt(other -> other.clues().size()))
        .orElseThrow();
  }

  private Sheet withTrueClues(Sheet sheet, Filling solution) {
    Stream<Clue> added =
        genre.puzzle(sheet).trueClues(solution).stream()
            .filter(clue -> sheet.indexOf(clue.layer(), clue.site()) < 0);
    return sheet.withClues(Stream.concat(sheet.clues().stream(), added).toList());
  }

  /** Each sheet is encoded afresh, because in some genres a missing clue says something too. */
  private Sheet thinned(Sheet full, Filling solution) throws Stopped {
    Sheet sheet = full;
    for (Clue clue : shuffled(full.clues())) {
      if (start.indexOf(clue.layer(), clue.site()) < 0) {
        Sheet rest =
            sheet.withClues(sheet.clues().stream().filter(other -> !other.equals(clue)).toList());
        if (solve(rest).equals(List.of(solution))) {
          sheet = rest;
        }
      }
    }
    return sheet;
  }

  /** At most two solutions. */
  private List<Filling> solve(Sheet sheet) throws Stopped {
    GridModel model = genre.puzzle(sheet).model(Symmetry.NONE);
    return IncrementalSolver.of(model.model()).ask(Question.PLAIN, 2, run).stream()
        .map(model::decode)
        .toList();
  }

  private <T> List<T> shuffled(List<T> items) {
    List<T> copy = new ArrayList<>(items);
    Collections.shuffle(copy, random);
    return copy;
  }
}
