package org.soleproof.family.grid.design;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.encoding.Gates;
import org.soleproof.family.grid.encoding.GridModel;
import org.soleproof.family.grid.encoding.Terms;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;
import org.soleproof.model.Ints;
import org.soleproof.result.Symmetry;
import org.soleproof.stop.Cause;

/**
 * The questions that a generator asks of one model. Each has a bounded effort, so that a hard draft
 * is dropped and not solved.
 */
public final class SheetSearch {
  private static final long EFFORT = 5_000;
  private static final long EFFORT_FOR_A_WHIM = 100;
  private static final int PLAIN_SHARE = 10;

  /** Other solutions, and all sites at which they differ from the one that is meant. */
  public record Rivals(List<Filling> solutions, Set<Site> sites) {}

  private final GridModel model;
  private final IncrementalSolver solver;
  private final Run run;
  private final long effort;
  private boolean gaveUp;

  public SheetSearch(Sheet sheet, Consumer<Terms> rules, Run run) {
    model = new GridModel(sheet, rules, Symmetry.NONE);
    solver = IncrementalSolver.of(model.model());
    this.run = run;
    effort = EFFORT + 10L * sheet.board().area();
  }

  /** Whether some question was too hard, so that an empty answer proves nothing. */
  public boolean gaveUp() {
    return gaveUp;
  }

  private Optional<Filling> ask(List<Ints> clauses, List<Integer> wishes, long conflicts)
      throws Stopped {
    try {
      return solver
          .ask(
              IncrementalSolver.Question.given(clauses)
                  .wishing(Ints.copyOf(wishes))
                  .within(conflicts),
              1,
              run)
          .stream()
          .findFirst()
          .map(model::decode);
    } catch (Stopped stopped) {
      if (stopped.why() != Cause.GAVE_UP) {
        throw stopped;
      }
      gaveUp = true;
      return Optional.empty();
    }
  }

  Optional<Filling> any() throws Stopped {
    return ask(List.of(), List.of(), effort);
  }

  /** Gives each mark a random truth in turn, unless those before it forbid that. */
  public Optional<Filling> random(double density, Random random) throws Stopped {
    List<Integer> whims = whims(model.atoms(), density, random);
    Optional<Filling> first = any();
    if (first.isEmpty()) {
      return first;
    }
    Filling marks = first.get();
    List<Ints> fixed = new ArrayList<>();
    for (int whim : whims) {
      fixed.add(Ints.of(whim));
      if (model.literal(Math.abs(whim), marks) != whim) {
        marks = ask(fixed, List.of(), EFFORT_FOR_A_WHIM).orElse(marks);
      }
      fixed.set(fixed.size() - 1, Ints.of(model.literal(Math.abs(whim), marks)));
    }
    return Optional.of(marks);
  }

  private static List<Integer> whims(List<Integer> atoms, double density, Random random) {
    List<Integer> whims = new ArrayList<>(atoms);
    Collections.shuffle(whims, random);
    whims.replaceAll(atom -> random.nextDouble() < density ? atom : -atom);
    return whims;
  }

  /** A solution that is random on the free sites, and like the given marks on the others. */
  public Optional<Filling> varied(
      Filling marks, Predicate<Site> free, double density, Random random) throws Stopped {
    List<Integer> loose = new ArrayList<>();
    List<Ints> fixed = new ArrayList<>();
    for (int atom : model.atoms()) {
      if (model.sitesOf(atom).stream().anyMatch(free)) {
        loose.add(atom);
      } else {
        fixed.add(Ints.of(model.literal(atom, marks)));
      }
    }
    return ask(fixed, whims(loose, density, random), effort);
  }

  /** Whether a solution is seen to be the only one, with little effort. */
  public boolean isPlainlyUnique(Filling solution) throws Stopped {
    List<Ints> other =
        List.of(Ints.copyOf(Gates.each(model.atoms(), atom -> -model.literal(atom, solution))));
    return ask(other, List.of(), effort / PLAIN_SHARE).isEmpty() && !gaveUp;
  }

  /**
   * Up to so many rivals of a solution, each with a difference that the earlier ones lack. Empty if
   * that is too hard.
   */
  public Optional<Rivals> rivals(Filling solution, int most) throws Stopped {
    List<Integer> changes =
        new ArrayList<>(Gates.each(model.atoms(), atom -> -model.literal(atom, solution)));
    List<Filling> rivals = new ArrayList<>();
    Set<Site> sites = new TreeSet<>();
    while (rivals.size() < most) {
      Optional<Filling> rival = ask(List.of(Ints.copyOf(changes)), changes, effort);
      if (rival.isEmpty()) {
        break;
      }
      rivals.add(rival.get());
      Set<Integer> made =
          changes.stream()
              .filter(change -> model.literal(Math.abs(change), rival.get()) == change)
              .collect(Collectors.toSet());
      made.forEach(change -> sites.addAll(model.sitesOf(Math.abs(change))));
      changes.removeAll(made);
    }
    return gaveUp && rivals.isEmpty() ? Optional.empty() : Optional.of(new Rivals(rivals, sites));
  }
}
