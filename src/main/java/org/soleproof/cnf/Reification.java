package org.soleproof.cnf;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;

/**
 * Makes a literal that is true exactly when a constraint holds. An implication alone would be
 * smaller, but it would leave the literal free wherever two cases of an either-or hold.
 */
final class Reification {
  private final Definitions definitions;
  private final Function<Constraint, List<Constraint>> restated;

  Reification(Definitions definitions, Function<Constraint, List<Constraint>> restated) {
    this.definitions = definitions;
    this.restated = restated;
  }

  int ofAll(List<? extends Constraint> constraints) {
    return definitions.all(Ints.of(constraints.stream().mapToInt(this::of).toArray()));
  }

  private int of(Constraint constraint) {
    if (constraint instanceof Clause clause) {
      return definitions.any(clause.literals());
    } else if (constraint instanceof Cardinality cardinality) {
      return cardinality(cardinality);
    } else if (constraint instanceof Conflicts conflicts) {
      return -definitions.all(Ints.of(conflicts.atom(), definitions.any(conflicts.others())));
    } else if (constraint instanceof AllDifferent different) {
      return ofAll(Rewrites.byValue(different));
    } else if (constraint instanceof Linear sum) {
      return between(sum.variables(), sum.coefficients(), sum.min(), sum.max());
    } else if (constraint instanceof Table table) {
      return table(table);
    } else if (constraint instanceof Automaton automaton) {
      return automaton(automaton);
    }
    return ofAll(restated.apply(constraint));
  }

  private int cardinality(Cardinality bounds) {
    Ints literals = bounds.literals();
    long negated = literals.stream().filter(literal -> literal < 0).count();
    return between(
        literals.stream().mapToObj(literal -> definitions.asBoolean(Math.abs(literal))).toList(),
        literals.map(Integer::signum),
        bounds.min() - negated,
        bounds.max() - negated);
  }

  private int between(List<Variable> variables, Ints coefficients, long min, long max) {
    return definitions.all(
        Ints.of(
            definitions.atMost(variables, coefficients, max),
            -definitions.atMost(variables, coefficients, min - 1)));
  }

  private int table(Table table) {
    var matches = new Ints.Builder();
    for (Ints row : table.possibleRows()) {
      int[] values = new int[row.size()];
      Arrays.setAll(values, i -> table.variables().get(i).is(row.get(i)));
      matches.add(definitions.all(Ints.of(values)));
    }
    return definitions.any(matches.build());
  }

  /** A literal for each node, that the word leads there. A rejected word leads nowhere. */
  private int automaton(Automaton automaton) {
    Mdd paths = automaton.paths();
    int[] reached = {definitions.all(Ints.EMPTY)};
    for (int layer = 0; layer < paths.length(); layer++) {
      Variable read = automaton.variables().get(layer);
      List<Ints.Builder> ways =
          Stream.generate(Ints.Builder::new).limit(paths.width(layer + 1)).toList();
      for (Automaton.Transition step : automaton.steps(layer)) {
        ways.get(step.to())
            .add(definitions.all(Ints.of(reached[step.from()], read.is(step.value()))));
      }
      reached = ways.stream().mapToInt(way -> definitions.any(way.build())).toArray();
    }
    return reached[0];
  }
}
