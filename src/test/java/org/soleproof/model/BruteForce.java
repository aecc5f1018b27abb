package org.soleproof.model;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Constraint.Table;

/** Solves a model by trying every assignment against the constraints' definitions. */
public final class BruteForce {
  private final Model model;
  private final int[] values;
  private final Set<Answer> answers = new HashSet<>();

  private BruteForce(Model model) {
    this.model = model;
    values = new int[model.variables().size()];
  }

  public static Set<Answer> answers(Model model) {
    var search = new BruteForce(model);
    search.assign(0);
    return search.answers;
  }

  private void assign(int index) {
    if (index == values.length) {
      if (model.constraints().stream().allMatch(this::holds)) {
        answers.add(model.answer(this::isTrue));
      }
      return;
    }
    Variable variable = model.variables().get(index);
    for (values[index] = variable.min(); values[index] <= variable.max(); values[index]++) {
      assign(index + 1);
    }
  }

  private boolean isTrue(int literal) {
    Variable variable = model.variableOf(literal);
    return (values[variable.index()] == variable.valueOf(Math.abs(literal))) == (literal > 0);
  }

  private long trueOnes(Ints literals) {
    return literals.stream().filter(this::isTrue).count();
  }

  private Ints valuesOf(List<Variable> variables) {
    return Ints.copyOf(variables.stream().map(v -> values[v.index()]).toList());
  }

  private boolean isPresent(int literal) {
    return literal == Connected.ALWAYS || isTrue(literal);
  }

  private boolean isConnected(Connected graph) {
    List<Integer> present =
        IntStream.range(0, graph.vertices().size())
            .filter(vertex -> isPresent(graph.vertices().get(vertex)))
            .boxed()
            .toList();
    Set<Integer> reached = new HashSet<>(present.subList(0, Math.min(1, present.size())));
    for (int round = 0; round < present.size(); round++) {
      for (Connected.Edge edge : graph.edges()) {
        List<Integer> ends = List.of(edge.from(), edge.to());
        if (isPresent(edge.literal())
            && present.containsAll(ends)
            && ends.stream().anyMatch(reached::contains)) {
          reached.addAll(ends);
        }
      }
    }
    return reached.size() == present.size();
  }

  private boolean holds(Constraint constraint) {
    if (constraint instanceof Clause c) {
      return trueOnes(c.literals()) > 0;
    }
    if (constraint instanceof Cardinality c) {
      return c.min() <= trueOnes(c.literals()) && trueOnes(c.literals()) <= c.max();
    }
    if (constraint instanceof Conflicts c) {
      return !isTrue(c.atom()) || trueOnes(c.others()) == 0;
    }
    if (constraint instanceof Overlaps c) {
      return c.groups().stream().filter(group -> trueOnes(group) > 1).count() == c.count();
    }
    if (constraint instanceof Connected c) {
      return isConnected(c);
    }
    if (constraint instanceof Table c) {
      return c.rows().contains(valuesOf(c.variables()));
    }
    if (constraint instanceof AllDifferent c) {
      Ints taken = valuesOf(c.variables());
      return taken.stream()
          .allMatch(
              value ->
                  taken.stream().filter(other -> other == value).count() <= c.multiplicity(value));
    }
    var c = (Linear) constraint;
    int sum =
        IntStream.range(0, c.variables().size())
            .map(i -> c.coefficients().get(i) * values[c.variables().get(i).index()])
            .sum();
    return c.min() <= sum && sum <= c.max();
  }
}
