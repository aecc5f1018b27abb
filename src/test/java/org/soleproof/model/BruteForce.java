package org.soleproof.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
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
      if (!breaksALink(variable)) {
        assign(index + 1);
      }
    }
  }

  /** Regions have too many variables to try blindly. Their links come after their labels. */
  private boolean breaksALink(Variable last) {
    return model.constraints().size() == 1
        && model.constraints().get(0) instanceof Constraint.Regions regions
        && regions.links().stream()
            .anyMatch(link -> link.same().equals(last) && !compares(link, regions));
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

  /** Walks along the used edges, and must come home, at no vertex twice, having taken them all. */
  private boolean isOneCycle(Loop loop) {
    List<Connected.Edge> left = new ArrayList<>(loop.edges());
    left.removeIf(edge -> !isTrue(edge.literal()));
    if (left.isEmpty()) {
      return false;
    }
    int home = left.get(0).from();
    Set<Integer> seen = new HashSet<>();
    int at = home;
    while (seen.add(at)) {
      int here = at;
      Optional<Connected.Edge> next =
          left.stream().filter(edge -> edge.from() == here || edge.to() == here).findFirst();
      if (next.isEmpty()) {
        return false;
      }
      left.remove(next.get());
      at = next.get().from() + next.get().to() - here;
    }
    return at == home && left.isEmpty();
  }

  private boolean spellsAPath(Automaton automaton, int layer, int node) {
    if (node == Mdd.NO_EDGE || layer == automaton.variables().size()) {
      return node == 0;
    }
    Variable variable = automaton.variables().get(layer);
    int symbol = values[variable.index()] - variable.min();
    return symbol < automaton.paths().symbols()
        && spellsAPath(automaton, layer + 1, automaton.paths().target(layer, node, symbol));
  }

  private boolean compares(Constraint.Regions.Link link, Constraint.Regions regions) {
    Ints labels =
        valuesOf(List.of(regions.labels().get(link.from()), regions.labels().get(link.to())));
    return (labels.get(0) == labels.get(1)) == isTrue(link.same().is(1));
  }

  private boolean isRegion(Constraint.Regions regions, Ints members) {
    Ints held = valuesOf(regions.values());
    int[] own =
        IntStream.range(0, members.size())
            .filter(cell -> isTrue(members.get(cell)))
            .map(held::get)
            .toArray();
    return own.length == regions.size()
        && IntStream.of(own).distinct().count() == own.length
        && isConnected(regions.connecting(members));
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
    if (constraint instanceof Constraint.Judged c) {
      return trueOnes(c.literals()) <= 2;
    }
    if (constraint instanceof Connected c) {
      return isConnected(c);
    }
    if (constraint instanceof Constraint.Regions c) {
      return c.links().stream().allMatch(link -> compares(link, c))
          && c.members().stream().allMatch(members -> isRegion(c, members));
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
    if (constraint instanceof Loop c) {
      return isOneCycle(c);
    }
    if (constraint instanceof Automaton c) {
      return spellsAPath(c, 0, 0);
    }
    if (constraint instanceof Element c) {
      return valuesOf(c.entries()).get(values[c.index().index()] - c.index().min())
          == values[c.result().index()];
    }
    if (constraint instanceof Either c) {
      return c.cases().stream().anyMatch(option -> option.stream().allMatch(this::holds));
    }
    if (constraint instanceof DistinctSum c) {
      Ints taken = valuesOf(c.variables());
      int sum = taken.stream().sum();
      return taken.stream().distinct().count() == taken.size() && c.min() <= sum && sum <= c.max();
    }
    if (constraint instanceof DistinctPairs c) {
      List<Ints> pairs =
          IntStream.range(0, c.firsts().size())
              .mapToObj(i -> valuesOf(List.of(c.firsts().get(i), c.seconds().get(i))))
              .toList();
      return pairs.stream()
          .allMatch(
              pair ->
                  Collections.frequency(pairs, pair)
                      <= c.multiplicities().getOrDefault(pair.get(0), 1)
                          * c.multiplicities().getOrDefault(pair.get(1), 1));
    }
    if (constraint instanceof Coloured c) {
      long all = c.groups().stream().mapToLong(this::trueOnes).sum();
      return all == 0 || c.groups().stream().anyMatch(group -> trueOnes(group) == all);
    }
    var c = (Linear) constraint;
    int sum =
        IntStream.range(0, c.variables().size())
            .map(i -> c.coefficients().get(i) * values[c.variables().get(i).index()])
            .sum();
    return c.min() <= sum && sum <= c.max();
  }
}
