package org.soleproof.job;

import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Explainable;
import org.soleproof.proof.Outcome;

/**
 * A puzzle solved step by step, with a search that says why reasoning stalled, and is a second
 * opinion where it did not.
 */
public record Walkthrough(Explainable.Reasoning explanation, Outcome outcome) {
  /** Explains a design and checks it. It throws if the reasoning is stopped, but not the search. */
  public static Walkthrough of(Instance design, Settings settings) throws Stopped {
    Explainable puzzle =
        design
            .as(Explainable.class)
            .orElseThrow(
                () -> design.refusal("explain has no steps for " + design.family() + " puzzles"));
    Run run = settings.newRun();
    Explainable.Reasoning explanation = run.enforce(() -> puzzle.explain(run));
    Outcome outcome = design.check(settings);
    if (explanation.grade().isPresent() && outcome.stop().isEmpty() && !outcome.isUnique()) {
      throw new IllegalStateException("reasoning solved a puzzle that is not unique");
    }
    return new Walkthrough(explanation, outcome);
  }

  /** The steps. There are none if there is no solution, since anything follows from such clues. */
  public List<Explainable.Step> steps() {
    return outcome.complete() && outcome.shown().isEmpty() ? List.of() : explanation.steps();
  }

  /** The grade of a unique puzzle, which is {@code search} if reasoning does not solve it. */
  public Optional<String> grade() {
    return outcome.isUnique()
        ? Optional.of(explanation.grade().orElse("search"))
        : Optional.empty();
  }
}
