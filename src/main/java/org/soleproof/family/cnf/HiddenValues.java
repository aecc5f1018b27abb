package org.soleproof.family.cnf;

import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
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
  private HiddenValues() {}

  /** The true variables of a whole assignment that agrees with these on the shown ones. */
  static Optional<BitSet> complete(DimacsRules formula, BitSet shownTrue) {
    var builder = new ModelBuilder();
    // The atoms of the hidden variables that still matter.
    Map<Integer, Integer> atoms = new HashMap<>();
    for (DimacsRules.Stated clause : formula.clauses()) {
      if (Arrays.stream(clause.literals)
          .anyMatch(l -> formula.shows(Math.abs(l)) && shownTrue.get(Math.abs(l)) == (l > 0))) {
        continue;
      }
      var rest = new Ints.Builder();
      for (int literal : clause.literals) {
        if (!formula.shows(Math.abs(literal))) {
          int atom =
              atoms.computeIfAbsent(
                  Math.abs(literal), unused -> builder.answerVariable(0, 1).is(1));
          rest.add(literal > 0 ? atom : -atom);
        }
      }
      builder.add(new Clause(rest.build()));
    }
    Model model = builder.build();
    try (Session session = Backends.named("sat4j").open(model, new Run(1, 1, Optional.empty()))) {
      return session
          .next()
          .map(
              answer -> {
                var all = (BitSet) shownTrue.clone();
                atoms.forEach((variable, atom) -> all.set(variable, answer.has(atom)));
                return all;
              });
    } catch (Stopped stopped) {
      throw new Cancelled(stopped.why());
    }
  }
}
