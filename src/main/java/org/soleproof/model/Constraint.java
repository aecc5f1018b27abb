package org.soleproof.model;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/** A condition on a model's variables. {@link Variable} explains literals. */
public sealed interface Constraint {

  /** At least one literal is true. */
  record Clause(Ints literals) implements Constraint {}

  /** Between {@code min} and {@code max} of the literals are true. No atom occurs twice. */
  record Cardinality(Ints literals, int min, int max) implements Constraint {
    public Cardinality {
      requireDistinct(literals.map(Math::abs));
    }

    public static Cardinality exactlyOne(Ints literals) {
      return new Cardinality(literals, 1, 1);
    }

    public static Cardinality atMostOne(Ints literals) {
      return new Cardinality(literals, 0, 1);
    }
  }

  /** If {@code atom} is true, none of the other atoms is: many binary clauses, stored compactly. */
  record Conflicts(int atom, Ints others) implements Constraint {
    public Conflicts {
      for (int i = 0; i < others.size(); i++) {
        if (others.get(i) == atom) {
          throw new IllegalArgumentException("atom " + atom + " conflicts with itself");
        }
      }
    }
  }

  /** Exactly {@code count} of the groups have two or more true atoms. */
  record Overlaps(List<Ints> groups, int count) implements Constraint {
    public Overlaps {
      groups = List.copyOf(groups);
      groups.forEach(Constraint::requireDistinct);
    }
  }

  /**
   * No value is taken more often than its multiplicity.
   *
   * @param multiplicities by value; 1 for a value that is not listed
   */
  record AllDifferent(List<Variable> variables, Map<Integer, Integer> multiplicities)
      implements Constraint {
    public AllDifferent {
      variables = distinctCopy(variables);
      multiplicities = Map.copyOf(multiplicities);
    }

    public int multiplicity(int value) {
      return multiplicities.getOrDefault(value, 1);
    }

    /** The values that any of the variables allows, ascending. */
    public int[] values() {
      return variables.stream()
          .flatMapToInt(v -> IntStream.rangeClosed(v.min(), v.max()))
          .distinct()
          .sorted()
          .toArray();
    }
  }

  /** The sum of each variable times its coefficient lies between {@code min} and {@code max}. */
  record Linear(List<Variable> variables, Ints coefficients, int min, int max)
      implements Constraint {
    public Linear {
      variables = distinctCopy(variables);
      requireWidth(variables, coefficients);
    }
  }

  /** The variables' values are one of the rows. */
  record Table(List<Variable> variables, List<Ints> rows) implements Constraint {
    public Table {
      variables = distinctCopy(variables);
      rows = List.copyOf(rows);
      for (Ints row : rows) {
        requireWidth(variables, row);
      }
    }

    /** The rows that lie within the variables' domains. */
    public List<Ints> possibleRows() {
      return rows.stream()
          .filter(
              row ->
                  IntStream.range(0, row.size()).allMatch(i -> variables.get(i).allows(row.get(i))))
          .distinct()
          .toList();
    }
  }

  /**
   * The vertices whose literals are true form one connected graph, or none, over the edges whose
   * literals are true. An edge counts only if both its ends do. Literals may repeat.
   *
   * @param vertices a literal or {@link #ALWAYS} for each
   */
  record Connected(Ints vertices, List<Edge> edges) implements Constraint {
    /** In place of a literal, for a vertex or an edge that is always there. */
    public static final int ALWAYS = 0;

    /** An undirected edge between two indexes of {@code vertices}. */
    public record Edge(int from, int to, int literal) {}

    public Connected {
      edges = List.copyOf(edges);
      for (Edge edge : edges) {
        if (Objects.checkIndex(edge.from, vertices.size())
            == Objects.checkIndex(edge.to, vertices.size())) {
          throw new IllegalArgumentException("an edge joins vertex " + edge.from + " to itself");
        }
      }
    }
  }

  // Solvers have miscounted on repeated arguments, so no constraint may have any.
  private static void requireDistinct(Ints values) {
    Ints sorted = values.sorted();
    for (int i = 1; i < sorted.size(); i++) {
      if (sorted.get(i) == sorted.get(i - 1)) {
        throw new IllegalArgumentException(sorted.get(i) + " occurs twice in a constraint");
      }
    }
  }

  private static List<Variable> distinctCopy(List<Variable> variables) {
    requireDistinct(Ints.of(variables.stream().mapToInt(Variable::index).toArray()));
    return List.copyOf(variables);
  }

  private static void requireWidth(List<Variable> variables, Ints values) {
    if (variables.size() != values.size()) {
      throw new IllegalArgumentException(variables.size() + " variables, but the values " + values);
    }
  }
}
