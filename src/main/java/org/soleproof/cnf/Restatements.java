package org.soleproof.cnf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.soleproof.model.ColouredItems;
import org.soleproof.model.Constraint;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Coloured;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.DistinctPairs;
import org.soleproof.model.Constraint.DistinctSum;
import org.soleproof.model.Constraint.Either;
import org.soleproof.model.Constraint.Element;
import org.soleproof.model.Constraint.Loop;
import org.soleproof.model.Constraint.Overlaps;
import org.soleproof.model.Constraint.Table;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Model;
import org.soleproof.model.Rewrites;
import org.soleproof.model.Variable;
import org.soleproof.model.VertexElimination;

/**
 * Each kind of constraint that is not basic, in simpler ones. Stored certificates hold these forms
 * as clauses, so a change here, even of order, needs a new version of the encoders that use it.
 */
final class Restatements {
  /** An either-or of clauses is multiplied out, with no helper, while it stays this small. */
  private static final int MOST_PRODUCTS = 16;

  private final Definitions definitions;
  private final Reification reification;

  private final ColouredItems colouredItems;

  Restatements(Model model, Definitions definitions) {
    colouredItems = new ColouredItems(model);
    this.definitions = definitions;
    reification = new Reification(definitions, this::of);
  }

  /** What must hold in the constraint's place. Any helpers are defined on the way. */
  List<Constraint> of(Constraint constraint) {
    if (constraint instanceof Overlaps overlaps) {
      Ints shared = Ints.of(overlaps.groups().stream().mapToInt(definitions::atLeastTwo).toArray());
      return List.of(new Cardinality(shared, overlaps.count(), overlaps.count()));
    } else if (constraint instanceof Connected graph) {
      return List.of(
          VertexElimination.encode(
              graph,
              () -> definitions.helper(0, 1).is(1),
              clause -> definitions.define(new Clause(Ints.of(clause)))));
    } else if (constraint instanceof Loop loop) {
      return loop(loop);
    } else if (constraint instanceof Automaton automaton) {
      return chain(automaton);
    } else if (constraint instanceof Element element) {
      return element(element);
    } else if (constraint instanceof Either either) {
      return either(either.cases());
    } else if (constraint instanceof DistinctSum distinct) {
      return List.of(distinct.differing(), distinct.sum());
    } else if (constraint instanceof Constraint.Regions regions) {
      return regions(regions);
    } else if (constraint instanceof DistinctPairs pairs) {
      return List.of(pairs(pairs));
    } else if (constraint instanceof Constraint.Judged judged) {
      List<Constraint> parts = new ArrayList<>();
      judged.judge().restate(() -> definitions.helper(0, 1).is(1), parts::add);
      return parts;
    }

    return colouredItems.restate((Coloured) constraint);
  }

  /** Some vertex is passed, each that is has two edges, and they are all connected. */
  private List<Constraint> loop(Loop loop) {
    List<Constraint> parts = new ArrayList<>();
    var passed = new Ints.Builder();
    for (Ints edges : loop.around()) {
      int passes = definitions.any(edges);
      passed.add(passes);
      parts.add(new Cardinality(edges, 0, 2));
      for (int edge : edges.toArray()) {
        Ints others = Ints.of(edges.stream().filter(other -> other != edge).toArray());
        parts.add(new Clause(others.plus(-passes)));
      }
    }
    parts.add(new Clause(passed.build()));
    parts.add(new Connected(passed.build(), loop.edges()));
    return parts;
  }

  /**
   * A helper for each layer's node, and a table for each step. Only a word that is accepted gives
   * these helpers values, so the tables are no mere definitions.
   */
  private List<Constraint> chain(Automaton automaton) {
    Mdd paths = automaton.paths();
    List<Constraint> steps = new ArrayList<>();
    Variable from = definitions.helper(1, 1);
    for (int layer = 0; layer < paths.length(); layer++) {
      Variable to = definitions.helper(1, paths.width(layer + 1));
      steps.add(
          new Table(
              List.of(from, automaton.variables().get(layer), to),
              automaton.steps(layer).stream()
                  .map(step -> Ints.of(step.from() + 1, step.value(), step.to() + 1))
                  .toList()));
      from = to;
    }
    return steps;
  }

  private static List<Constraint> element(Element element) {
    List<Constraint> clauses = new ArrayList<>();
    for (int i = 0; i < element.entries().size(); i++) {
      int picked = element.index().is(element.index().min() + i);
      addCopying(picked, element.entries().get(i), element.result(), clauses);
      addCopying(picked, element.result(), element.entries().get(i), clauses);
    }
    return clauses;
  }

  /** Under the condition, one variable's value is the other's. */
  private static void addCopying(int condition, Variable from, Variable to, List<Constraint> out) {
    for (int value = from.min(); value <= from.max(); value++) {
      Ints unless = Ints.of(-condition, -from.is(value));
      out.add(new Clause(to.allows(value) ? unless.plus(to.is(value)) : unless));
    }
  }

  private List<Constraint> either(List<List<Constraint>> cases) {
    if (cases.size() == 1) {
      return cases.get(0);
    }
    // The cases so far are these clauses, each with all the common literals.
    List<Ints> products = List.of(Ints.EMPTY);
    var common = new Ints.Builder();
    for (List<Constraint> option : cases) {
      if (option.size() == 1 && option.get(0) instanceof Clause clause) {
        clause.literals().stream().forEach(common::add);
      } else if (option.stream().allMatch(Clause.class::isInstance)
          && (products.size() == 1 || (long) products.size() * option.size() <= MOST_PRODUCTS)) {
        products =
            products.stream()
                .flatMap(own -> option.stream().map(part -> union(own, ((Clause) part).literals())))
                .toList();
      } else {
        common.add(reification.ofAll(option));
      }
    }
    Ints rest = common.build();
    return products.stream().<Constraint>map(own -> new Clause(union(own, rest))).toList();
  }

  private static Ints union(Ints one, Ints other) {
    return Ints.of(IntStream.concat(one.stream(), other.stream()).distinct().toArray());
  }

  /** The cells of each label are connected, and hold each value at most once. */
  private List<Constraint> regions(Constraint.Regions regions) {
    List<Constraint> parts = new ArrayList<>(Rewrites.labelling(regions));
    Variable domain = regions.values().get(0);
    int least = domain.max() - domain.min() + 1 == regions.size() ? 1 : 0;
    for (Ints members : regions.members()) {
      parts.add(regions.connecting(members));
      for (int value = domain.min(); value <= domain.max(); value++) {
        var places = new Ints.Builder();
        for (int cell = 0; cell < members.size(); cell++) {
          places.add(
              definitions.all(Ints.of(members.get(cell), regions.values().get(cell).is(value))));
        }
        parts.add(new Cardinality(places.build(), least, 1));
      }
    }
    return parts;
  }

  /** A helper for each index numbers its pair of values, from 1. */
  private Constraint pairs(DistinctPairs pairs) {
    Variable domain = pairs.firsts().get(0);
    List<Ints> rows = new ArrayList<>();
    Map<Integer, Integer> multiplicities = new HashMap<>();
    for (int first = domain.min(); first <= domain.max(); first++) {
      for (int second = domain.min(); second <= domain.max(); second++) {
        rows.add(Ints.of(first, second, rows.size() + 1));
        if (pairs.multiplicity(first, second) != 1) {
          multiplicities.put(rows.size(), pairs.multiplicity(first, second));
        }
      }
    }
    List<Variable> numbers = new ArrayList<>();
    for (int i = 0; i < pairs.firsts().size(); i++) {
      Variable number = definitions.helper(1, rows.size());
      definitions.define(
          new Table(List.of(pairs.firsts().get(i), pairs.seconds().get(i), number), rows));
      numbers.add(number);
    }
    return new AllDifferent(numbers, multiplicities);
  }
}
