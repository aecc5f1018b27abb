package org.soleproof.model;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Coloured;
import org.soleproof.model.Constraint.Conflicts;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.DistinctPairs;
import org.soleproof.model.Constraint.DistinctSum;
import org.soleproof.model.Constraint.Either;
import org.soleproof.model.Constraint.Element;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Loop;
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
    } else if (constraint instanceof Loop loop) {
      return loop.edges().stream().mapToInt(Connected.Edge::literal);
    } else if (constraint instanceof Coloured item) {
      return item.groups().stream().flatMapToInt(Ints::stream);
    } else if (constraint instanceof Constraint.Judged judged) {
      return judged.literals().stream();
    } else if (constraint instanceof Either either) {
      return either.cases().stream().flatMap(List::stream).flatMapToInt(Valuation::literalsOf);
    }
    return variablesOf(constraint).mapToInt(Variable::firstAtom);
  }

  private static Stream<Variable> variablesOf(Constraint constraint) {
    if (constraint instanceof AllDifferent different) {
      return different.variables().stream();
    } else if (constraint instanceof Linear linear) {
      return linear.variables().stream();
    } else if (constraint instanceof Automaton automaton) {
      return automaton.variables().stream();
    } else if (constraint instanceof Element element) {
      return Stream.concat(
          Stream.of(element.index(), element.result()), element.entries().stream());
    } else if (constraint instanceof DistinctSum distinct) {
      return distinct.variables().stream();
    } else if (constraint instanceof Constraint.Regions regions) {
      return Stream.of(
              regions.labels(),
              regions.values(),
              regions.links().stream().map(Constraint.Regions.Link::same).toList())
          .flatMap(List::stream);
    } else if (constraint instanceof DistinctPairs pairs) {
      return Stream.concat(pairs.firsts().stream(), pairs.seconds().stream());
    }
    return ((Table) constraint).variables().stream();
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
    } else if (constraint instanceof Loop loop) {
      return isOneCycle(loop);
    } else if (constraint instanceof Automaton automaton) {
      return accepts(automaton);
    } else if (constraint instanceof Element element) {
      Variable picked = element.entries().get(valueOf(element.index()) - element.index().min());
      return valueOf(picked) == valueOf(element.result());
    } else if (constraint instanceof Either either) {
      return either.cases().stream().anyMatch(option -> option.stream().allMatch(this::satisfies));
    } else if (constraint instanceof DistinctSum distinct) {
      return satisfies(distinct.differing()) && satisfies(distinct.sum());
    } else if (constraint instanceof DistinctPairs pairs) {
      return pairsDiffer(pairs);
    } else if (constraint instanceof Constraint.Judged judged) {
      byte[] states = new byte[judged.literals().size()];
      for (int i = 0; i < states.length; i++) {
        states[i] = isTrue(judged.literals().get(i)) ? Judge.TRUE : Judge.FALSE;
      }
      return judged.judge().sit().objection(states).isEmpty();
    } else if (constraint instanceof Constraint.Regions regions) {
      return Rewrites.labelling(regions).stream().allMatch(this::satisfies)
          && regions.members().stream().allMatch(members -> isRegion(regions, members));
    } else if (constraint instanceof Coloured item) {
      return item.groups().stream().filter(group -> countTrue(group) > 0).count() <= 1;
    }
    var table = (Table) constraint;
    return table
        .rows()
        .contains(Ints.of(table.variables().stream().mapToInt(this::valueOf).toArray()));
  }

  private boolean isRegion(Constraint.Regions regions, Ints members) {
    return components(regions.connecting(members)) == 1
        && IntStream.range(0, members.size())
                .filter(cell -> isTrue(members.get(cell)))
                .map(cell -> valueOf(regions.values().get(cell)))
                .distinct()
                .count()
            == regions.size();
  }

  private int valueOf(Variable variable) {
    return values[variable.index()];
  }

  private boolean accepts(Automaton automaton) {
    Mdd paths = automaton.paths();
    int node = 0;
    for (int layer = 0; layer < paths.length() && node != Mdd.NO_EDGE; layer++) {
      Variable read = automaton.variables().get(layer);
      int symbol = valueOf(read) - read.min();
      node = symbol < paths.symbols() ? paths.target(layer, node, symbol) : Mdd.NO_EDGE;
    }
    return node != Mdd.NO_EDGE;
  }

  private boolean pairsDiffer(DistinctPairs pairs) {
    Map<Ints, Integer> uses = new HashMap<>();
    for (int i = 0; i < pairs.firsts().size(); i++) {
      int first = valueOf(pairs.firsts().get(i));
      int second = valueOf(pairs.seconds().get(i));
      if (uses.merge(Ints.of(first, second), 1, Integer::sum) > pairs.multiplicity(first, second)) {
        return false;
      }
    }
    return true;
  }

  private boolean isOneCycle(Loop loop) {
    int[] degrees = loop.around().stream().mapToInt(this::countTrue).toArray();
    // Each vertex that the loop leaves out is a component of its own.
    var whole = new Connected(Ints.of(new int[loop.vertices()]), loop.edges());
    return Arrays.stream(degrees).allMatch(degree -> degree == 0 || degree == 2)
        && components(whole) == 1 + Arrays.stream(degrees).filter(degree -> degree == 0).count();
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
