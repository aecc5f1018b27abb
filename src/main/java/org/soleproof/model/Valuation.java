package org.soleproof.model;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Constraint.Table;

/** The values that an answer gives to a model's answer variables. */
public final class Valuation {
  private final Model model;
  private final int[] values;

  /** The answer must have one atom for each answer variable that is not a Boolean. */
  public Valuation(Model model, Answer answer) {
    this.model = model;
    values = new int[model.variables().size()];
    for (int atom : answer.atoms().toArray()) {
      values[model.variableOf(atom).index()] = model.variableOf(atom).valueOf(atom);
    }
  }

  /** Whether an answer alone decides a constraint, because it names no helper. */
  public static boolean decides(Constraint constraint, Model model) {
    return literalsOf(constraint).allMatch(literal -> model.variableOf(literal).answer());
  }

  /** At least one literal of each variable that a constraint names. */
  private static IntStream literalsOf(Constraint constraint) {
    if (constraint instanceof Clause clause) {
      return clause.literals().stream();
    } else if (constraint instanceof Cardinality cardinality) {
      return cardinality.literals().stream();
    } else if (constraint instanceof Conflicts conflicts) {
      return conflicts.others().plus(conflicts.atom()).stream();
    } else if (constraint instanceof Overlaps overlaps) {
      return overlaps.groups().stream().flatMapToInt(Ints::stream);
    } else if (constraint instanceof Connected graph) {
      return IntStream.concat(
              graph.vertices().stream(), graph.edges().stream().mapToInt(Connected.Edge::literal))
          .filter(literal -> literal != Connected.ALWAYS);
    }
    List<Variable> variables =
        constraint instanceof AllDifferent different
            ? different.variables()
            : constraint instanceof Linear linear
                ? linear.variables()
                : ((Table) constraint).variables();
    return variables.stream().mapToInt(Variable::firstAtom);
  }

  /** Whether a constraint holds that the answer {@link #decides}. */
  public boolean satisfies(Constraint constraint) {
    if (constraint instanceof Clause clause) {
      return countTrue(clause.literals()) > 0;
    } else if (constraint instanceof Cardinality cardinality) {
      int count = countTrue(cardinality.literals());
      return cardinality.min() <= count && count <= cardinality.max();
    } else if (constraint instanceof Conflicts conflicts) {
      return !isTrue(conflicts.atom()) || countTrue(conflicts.others()) == 0;
    } else if (constraint instanceof Overlaps overlaps) {
      return overlaps.groups().stream().filter(group -> countTrue(group) > 1).count()
          == overlaps.count();
    } else if (constraint instanceof AllDifferent different) {
      return Rewrites.byValue(different).stream().allMatch(this::satisfies);
    } else if (constraint instanceof Connected graph) {
      return components(graph) <= 1;
    } else if (constraint instanceof Linear linear) {
      long sum = 0;
      for (int i = 0; i < linear.variables().size(); i++) {
        sum += (long) linear.coefficients().get(i) * values[linear.variables().get(i).index()];
      }
      return linear.min() <= sum && sum <= linear.max();
    }
    var table = (Table) constraint;
    return table
        .rows()
        .contains(Ints.of(table.variables().stream().mapToInt(v -> values[v.index()]).toArray()));
  }

  private long components(Connected graph) {
    IntPredicate present = literal -> literal == Connected.ALWAYS || isTrue(literal);
    Ints vertices = graph.vertices();
    int[] parents = IntStream.range(0, vertices.size()).toArray();
    for (Connected.Edge edge : graph.edges()) {
      if (IntStream.of(edge.literal(), vertices.get(edge.from()), vertices.get(edge.to()))
          .allMatch(present)) {
        int root = rootOf(edge.to(), parents);
        parents[rootOf(edge.from(), parents)] = root;
      }
    }
    return IntStream.range(0, parents.length)
        .filter(vertex -> parents[vertex] == vertex && present.test(vertices.get(vertex)))
        .count();
  }

  private static int rootOf(int vertex, int[] parents) {
    int root = vertex;
    while (parents[root] != root) {
      parents[root] = parents[parents[root]];
      root = parents[root];
    }
    return root;
  }

  private int countTrue(Ints literals) {
    int count = 0;
    for (int i = 0; i < literals.size(); i++) {
      count += isTrue(literals.get(i)) ? 1 : 0;
    }
    return count;
  }

  private boolean isTrue(int literal) {
    Variable variable = model.variableOf(literal);
    return (values[variable.index()] == variable.valueOf(Math.abs(literal))) == (literal > 0);
  }
}
