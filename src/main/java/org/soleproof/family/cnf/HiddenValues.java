package org.soleproof.family.cnf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.stop.Cancelled;

/**
 * Looks for values of the hidden variables that go with a solution, which is as hard as any SAT
 * problem. The solver is not trusted: {@link DimacsRules} evaluates what it finds.
 */
final class HiddenValues {
  private final DimacsRules formula;

  /** Kept from one solution to the next. A thread that finds it in use makes another. */
  private final AtomicReference<@Nullable IncrementalSolver> idle = new AtomicReference<>();

  HiddenValues(DimacsRules formula) {
    this.formula = formula;
  }

  /** The true variables of a whole assignment that agrees with these on the shown ones. */
  Optional<BitSet> complete(BitSet shownTrue) {
    IncrementalSolver kept = idle.getAndSet(null);
    IncrementalSolver solver = kept == null ? IncrementalSolver.of(wholeModel()) : kept;
    List<Ints> given =
        Arrays.stream(formula.shown()).mapToObj(v -> Ints.of(shownTrue.get(v) ? v : -v)).toList();
    List<Answer> found;
    try {
      found =
          solver.ask(IncrementalSolver.Question.given(given), 1, new Run(1, 1, Optional.empty()));
    } catch (Stopped stopped) {
      throw new Cancelled(stopped.why());
    }
    idle.set(solver);
    if (found.isEmpty()) {
      return Optional.empty();
    }
    var all = (BitSet) shownTrue.clone();
    found.get(0).atoms().stream().filter(variable -> !formula.shows(variable)).forEach(all::set);
    return Optional.of(all);
  }

  private Model wholeModel() {
    var builder = new ModelBuilder();
    for (int variable = 1; variable <= formula.variables(); variable++) {
      builder.answerVariable(0, 1);
    }
    for (DimacsRules.Stated clause : formula.clauses()) {
      builder.add(new Clause(Ints.of(clause.literals)));
    }
    return builder.build();
  }
}
