package org.soleproof.family.grid;

import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.design.HalfTurn;
import org.soleproof.family.grid.design.Recipe;
import org.soleproof.family.grid.design.SheetSearch;
import org.soleproof.family.grid.design.SheetSketch;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.result.BadInputException;
import org.soleproof.stop.Cause;

/**
 * Makes a sheet with one solution. It takes a draft from the genre's recipe, picks a solution, and
 * sets every clue that is true of it. After any {@link Refinement}, it takes away each clue that is
 * not needed. A start that has clues is its own draft, and they stay.
 */
final class ClueSetter {
  private static final int DRAFTS = 500;
  private static final int REFINEMENTS = 30;
  private static final int MOST_ABANDONED = 10;
  private static final int FIRST_BATCHES = 6;

  private final Genre genre;
  private final Recipe recipe;
  private final Sheet start;
  private final boolean symmetric;
  private final Optional<Filling> picture;
  private final Run run;
  private final Random random;
  private final TrueClues clues;

  ClueSetter(Genre genre, Sheet start, boolean symmetric, Optional<Filling> picture, Run run) {
    this.genre = genre;
    this.start = start;
    this.symmetric = symmetric;
    this.picture = picture;
    this.run = run;
    recipe = genre.recipe();
    // Random's first draws are alike for neighbouring seeds.
    random = new Random(new SplittableRandom(run.seed()).nextLong());
    clues = new TrueClues(genre, start, symmetric, random);
  }

  Sheet set() throws Stopped {
    boolean given =
        !start.shapes().isEmpty()
            || start.clues().stream().anyMatch(clue -> clue.layer().sites() != Sites.WHOLE);
    int refined = 0;
    int abandoned = 0;
    for (int drafts = 0; drafts < DRAFTS && refined < REFINEMENTS; drafts++) {
      var sketch = new SheetSketch(start, symmetric, picture, random, run);
      Sheet draft;
      try {
        draft = given ? start : recipe.draft().draw(sketch);
      } catch (Stopped stopped) {
        if (stopped.why() != Cause.GAVE_UP || ++abandoned == MOST_ABANDONED) {
          throw stopped;
        }
        continue;
      }
      boolean only = draft.equals(start);
      if (symmetric && !new HalfTurn(draft).keptIn(draft).containsAll(HalfTurn.required(draft))) {
        if (given) {
          throw start
              .place()
              .error(
                  "its clues do not look the same after a half turn, so the layout cannot be symmetric");
        }
        continue;
      }
      Optional<Filling> solution =
          solutionOf(draft, sketch, given || (only && recipe.tweaks().isEmpty()));
      if (solution.isPresent()) {
        refined++;
        Sheet full = clues.filled(draft, solution.get(), Set.of());
        Optional<Refinement.Solved> unique =
            new Refinement(genre, clues, sketch, draft, run)
                .unique(new Refinement.Solved(full, solution.get()));
        if (unique.isPresent()) {
          return recipe.style() == Recipe.Style.FULL
              ? unique.get().sheet()
              : thinned(unique.get(), sketch);
        }
        if (full.clues().isEmpty() && picture.isEmpty() && refined == REFINEMENTS) {
          throw new BadInputException(
              "the genre '"
                  + genre.name()
                  + "' states no clue for a solution on this board, so nothing can be designed");
        }
      }
    }
    throw new Stopped(
        refined == 0
            ? "none of "
                + DRAFTS
                + " random drafts had "
                + (picture.isPresent() ? "the picture as a solution" : "a solution")
            : "the clues of " + refined + " random drafts all left a second solution");
  }

  /** If the draft is the only one, the lack of a solution is the request's fault. */
  private Optional<Filling> solutionOf(Sheet draft, SheetSketch sketch, boolean only)
      throws Stopped {
    Optional<String> fault = sketch.solution().flatMap(meant -> genre.check(draft, meant));
    if (picture.isPresent() && fault.isPresent() && only) {
      throw sketch.refusal("in the picture, " + fault.get());
    }
    if (picture.isPresent() || (sketch.solution().isPresent() && fault.isEmpty())) {
      return sketch.solution().filter(unused -> fault.isEmpty());
    }
    SheetSearch search = Refinement.search(genre, draft, run);
    Optional<Filling> solution = search.random(recipe.density(), random);
    if (solution.isEmpty() && only) {
      if (search.gaveUp()) {
        throw new Stopped("no solution to design from was found");
      }
      throw start.place().error("this has no solution, so nothing can be designed from it");
    }
    return solution;
  }

  /**
   * Tries to spare several clues at once, and fewer after each failure. Each sheet is encoded
   * afresh, because in some genres a missing clue says something too.
   */
  private Sheet thinned(Refinement.Solved full, SheetSketch sketch) throws Stopped {
    Sheet sheet = full.sheet();
    List<Clue> all = clues.on(sheet, full.solution());
    List<List<Clue>> untried =
        sketch.shuffled(all).stream().map(clue -> clues.withTwin(clue, all)).distinct().toList();
    int batch = 1 + untried.size() / FIRST_BATCHES;
    while (!untried.isEmpty()) {
      int taken = Math.min(batch, untried.size());
      Sheet rest =
          clues.without(sheet, untried.stream().limit(taken).flatMap(List::stream).toList());
      boolean spared =
          genre.check(rest, full.solution()).isEmpty()
              && Refinement.search(genre, rest, run).isPlainlyUnique(full.solution());
      sheet = spared ? rest : sheet;
      batch = spared ? batch : (taken + 1) / 2;
      untried = untried.subList(spared || taken == 1 ? taken : 0, untried.size());
    }
    return sheet;
  }
}
