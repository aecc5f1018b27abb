package org.soleproof.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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

  /**
   * The used edges form exactly one cycle, so there is at least one. Vertices may be left out. Two
   * edges between the same vertices make a cycle.
   *
   * @param edges between vertices that are numbered from 0, each with an atom of its own
   */
  record Loop(int vertices, List<Connected.Edge> edges) implements Constraint {
    public Loop {
      edges = new Connected(Ints.of(new int[vertices]), edges).edges();
      requireDistinct(
          Ints.of(edges.stream().mapToInt(edge -> Math.abs(edge.literal())).toArray()).plus(0));
    }

    /** For each vertex, the literals of its edges. */
    public List<Ints> around() {
      List<Ints.Builder> around = Stream.generate(Ints.Builder::new).limit(vertices).toList();
      for (Connected.Edge edge : edges) {
        around.get(edge.from()).add(edge.literal());
        around.get(edge.to()).add(edge.literal());
      }
      return around.stream().map(Ints.Builder::build).toList();
    }
  }

  /**
   * The variables spell a path through the diagram, each with its least value as symbol 0. There is
   * one for each layer, and at least one. They may repeat.
   */
  record Automaton(List<Variable> variables, Mdd paths) implements Constraint {
    public Automaton {
      variables = List.copyOf(variables);
      if (variables.isEmpty() || variables.size() != paths.length()) {
        throw new IllegalArgumentException(
            variables.size() + " variables, but " + paths.length() + " layers");
      }
    }

    /** A value leads from a node to one of the next layer. */
    public record Transition(int from, int value, int to) {}

    /** The edges of a layer whose symbols are values of its variable, by node and then value. */
    public List<Transition> steps(int layer) {
      Variable read = variables.get(layer);
      int symbols = Math.min(paths.symbols(), read.max() - read.min() + 1);
      List<Transition> steps = new ArrayList<>();
      for (int node = 0; node < paths.width(layer); node++) {
        for (int symbol = 0; symbol < symbols; symbol++) {
          int target = paths.target(layer, node, symbol);
          if (target != Mdd.NO_EDGE) {
            steps.add(new Transition(node, read.min() + symbol, target));
          }
        }
      }
      return steps;
    }

    /** All layers' steps, with the nodes numbered right through, from 0 to {@link #end}. */
    public List<Transition> allSteps() {
      List<Transition> all = new ArrayList<>();
      int first = 0;
      for (int layer = 0; layer < paths.length(); layer++) {
        int next = first + paths.width(layer);
        for (Transition step : steps(layer)) {
          all.add(new Transition(first + step.from, step.value, next + step.to));
        }
        first = next;
      }
      return all;
    }

    public int end() {
      return IntStream.range(0, paths.length()).map(paths::width).sum();
    }
  }

  /**
   * The result equals the entry that the index picks, where its least value picks the first. There
   * is an entry for each of its values. Variables may repeat.
   */
  record Element(Variable index, List<Variable> entries, Variable result) implements Constraint {
    public Element {
      entries = List.copyOf(entries);
      if (entries.size() != index.max() - index.min() + 1) {
        throw new IllegalArgumentException(entries.size() + " entries for the index " + index);
      }
    }
  }

  /** All the constraints of at least one case hold. They may be of any kind. */
  record Either(List<List<Constraint>> cases) implements Constraint {
    public Either {
      cases = cases.stream().map(List::copyOf).toList();
    }
  }

  /** The variables all differ, and add up to between {@code min} and {@code max}. */
  record DistinctSum(List<Variable> variables, int min, int max) implements Constraint {
    public DistinctSum {
      variables = distinctCopy(variables);
    }

    public AllDifferent differing() {
      return new AllDifferent(variables, Map.of());
    }

    public Linear sum() {
      return new Linear(variables, Ints.of(new int[variables.size()]).map(zero -> 1), min, max);
    }
  }

  /**
   * Orthogonality. Where the two lists have the same index, no pair of values occurs more often
   * than the product of their multiplicities. All the variables have one domain.
   *
   * @param multiplicities by value; 1 for a value that is not listed
   */
  record DistinctPairs(
      List<Variable> firsts, List<Variable> seconds, Map<Integer, Integer> multiplicities)
      implements Constraint {
    public DistinctPairs {
      List<Variable> all = distinctCopy(Stream.concat(firsts.stream(), seconds.stream()).toList());
      if (firsts.size() != seconds.size()
          || all.stream().map(v -> List.of(v.min(), v.max())).distinct().count() != 1) {
        throw new IllegalArgumentException("the lists must have one length and one domain");
      }
      firsts = List.copyOf(firsts);
      seconds = List.copyOf(seconds);
      multiplicities = Map.copyOf(multiplicities);
    }

    public int multiplicity(int first, int second) {
      return multiplicities.getOrDefault(first, 1) * multiplicities.getOrDefault(second, 1);
    }
  }

  /**
   * A coloured item of an exact cover: any number of options may share it, if they give it the same
   * colour. So at most one of the groups has true atoms. No atom occurs twice.
   */
  record Coloured(List<Ints> groups) implements Constraint {
    public Coloured {
      groups = List.copyOf(groups);
      requireDistinct(Ints.of(groups.stream().flatMapToInt(Ints::stream).toArray()));
    }
  }

  /**
   * The literals keep the judge's rule. No atom occurs twice. In an {@link Either}, its restatement
   * must determine its helpers.
   */
  record Judged(Ints literals, Judge judge) implements Constraint {
    public Judged {
      requireDistinct(literals.map(Math::abs));
    }
  }

  /**
   * The cells fall into regions of one size, each connected by its sides and with no value twice.
   * Each region has one of the first labels. The labels have one domain, and so have the values. No
   * variable occurs twice.
   *
   * @param sides the links between neighbours
   * @param pairs further links, which connect nothing
   */
  record Regions(
      List<Variable> labels, List<Variable> values, int size, List<Link> sides, List<Link> pairs)
      implements Constraint {
    /** A Boolean that is true just when two cells lie in one region. */
    public record Link(int from, int to, Variable same) {}

    public Regions {
      Stream<Variable> flags = Stream.concat(sides.stream(), pairs.stream()).map(Link::same);
      distinctCopy(Stream.of(labels.stream(), values.stream(), flags).flatMap(own -> own).toList());
      if (labels.size() != values.size()
          || labels.size() % size != 0
          || !labels.get(0).allows(labels.get(0).min() + labels.size() / size - 1)) {
        throw new IllegalArgumentException("these labels make no regions of " + size);
      }
    }

    public List<Link> links() {
      return Stream.concat(sides.stream(), pairs.stream()).toList();
    }

    /** That the cells with these literals are connected by the sides. */
    public Connected connecting(Ints members) {
      return new Connected(
          members,
          sides.stream()
              .map(side -> new Connected.Edge(side.from(), side.to(), Connected.ALWAYS))
              .toList());
    }

    /** For each region, the literals that put each cell in it. */
    public List<Ints> members() {
      return IntStream.range(0, labels.size() / size)
          .mapToObj(
              region ->
                  Ints.of(
                      labels.stream().mapToInt(label -> label.is(label.min() + region)).toArray()))
          .toList();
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
