package org.soleproof.model;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Clause;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Overlaps;

/** Restates constraints for backends that lack them. Answers stay exactly as they were. */
public final class Rewrites {
  private Rewrites() {}

  /** One cardinality constraint for each value. */
  public static List<Cardinality> byValue(AllDifferent constraint) {
    int[] values = constraint.values();
    // Where the variables just use up the values, saying so lets solvers reason from a value too.
    boolean tight =
        Arrays.stream(values).map(constraint::multiplicity).sum() == constraint.variables().size();
    List<Cardinality> parts = new ArrayList<>();
    for (int value : values) {
      int[] takers =
          constraint.variables().stream()
              .filter(v -> v.allows(value))
              .mapToInt(v -> v.is(value))
              .toArray();
      int most = constraint.multiplicity(value);
      parts.add(new Cardinality(Ints.of(takers), tight ? most : 0, most));
    }
    return parts;
  }

  /**
   * The model with each {@link Overlaps} as linear constraints, and without hints or symmetries.
   * Atoms keep their numbers. The helpers added are determined by the old variables, so an
   * enumerator finds no solution twice on their account.
   */
  public static Model withoutOverlaps(Model model) {
    ModelBuilder builder = withVariablesOf(model);
    for (int index = 0; index < model.constraints().size(); index++) {
      Constraint constraint = model.constraints().get(index);
      if (constraint instanceof Overlaps overlaps) {
        var shared = new Ints.Builder();
        for (Ints group : overlaps.groups()) {
          shared.add(atLeastTwo(group, model, builder).is(1));
        }
        constraint = new Cardinality(shared.build(), overlaps.count(), overlaps.count());
      }
      builder.add(model.clueName(index), constraint);
    }
    return builder.build();
  }

  /** Like {@link #withoutOverlaps}, but with each {@link Connected} as clauses. */
  public static Model withoutConnectivity(Model model) {
    if (model.constraints().stream().noneMatch(Connected.class::isInstance)) {
      return model;
    }
    ModelBuilder builder = withVariablesOf(model);
    for (int index = 0; index < model.constraints().size(); index++) {
      Constraint constraint = model.constraints().get(index);
      if (constraint instanceof Connected graph) {
        constraint =
            VertexElimination.encode(
                graph,
                () -> builder.helperVariable(0, 1).is(1),
                clause -> builder.add(new Clause(Ints.of(clause))));
      }
      builder.add(model.clueName(index), constraint);
    }
    return builder.build();
  }

  /** The model's variables, under these constraints alone. */
  public static Model restricted(Model model, List<Constraint> constraints) {
    ModelBuilder builder = withVariablesOf(model);
    constraints.forEach(builder::add);
    return builder.build();
  }

  /** The model without some clues and with further clauses, and so without its symmetries. */
  public static Model varied(Model model, Set<String> dropped, List<Ints> clauses) {
    ModelBuilder builder = withVariablesOf(model);
    var ordered = new BitSet();
    model.fillOrder().stream().forEach(ordered::set);
    int[] order =
        IntStream.concat(
                model.fillOrder().stream(),
                IntStream.range(0, model.constraints().size()).filter(index -> !ordered.get(index)))
            .filter(index -> model.clueName(index).filter(dropped::contains).isEmpty())
            .toArray();
    for (int index : order) {
      if (ordered.get(index)) {
        builder.addInFillOrder(model.constraints().get(index));
      } else {
        builder.add(model.constraints().get(index));
      }
    }
    clauses.forEach(clause -> builder.add(new Clause(clause)));
    return builder.build();
  }

  /**
   * The same answers, with clues that only <em>demand</em>: the lower bound of each named
   * cardinality is its clue, and the upper bound stays a rule. Without the clue, its piece or cell
   * may go unused.
   *
   * @param unnamed the clue that the lower bounds without a name make up
   */
  public static Model demandsAsClues(Model model, UnaryOperator<String> rename, String unnamed) {
    ModelBuilder builder = withVariablesOf(model);
    var ordered = new BitSet();
    model.fillOrder().stream().forEach(ordered::set);
    for (int index = 0; index < model.constraints().size(); index++) {
      Constraint constraint = model.constraints().get(index);
      if (constraint instanceof Cardinality bounds && bounds.min() > 0) {
        builder.addClue(
            model.clueName(index).map(rename).orElse(unnamed),
            new Cardinality(
                bounds.literals(), bounds.min(), Math.max(bounds.min(), bounds.literals().size())));
        constraint = new Cardinality(bounds.literals(), 0, bounds.max());
      }
      if (ordered.get(index)) {
        builder.addInFillOrder(constraint);
      } else {
        builder.add(constraint);
      }
    }
    return builder.build();
  }

  private static ModelBuilder withVariablesOf(Model model) {
    var builder = new ModelBuilder();
    for (Variable variable : model.variables()) {
      builder.variable(variable.min(), variable.max(), variable.answer());
    }
    return builder;
  }

  /** A new Boolean that is true exactly when two or more of the atoms are. */
  private static Variable atLeastTwo(Ints atoms, Model model, ModelBuilder builder) {
    Variable flag = builder.helperVariable(0, 1);
    List<Variable> terms = new ArrayList<>(List.of(flag));
    for (int atom : atoms.toArray()) {
      terms.add(asBoolean(atom, model, builder));
    }
    builder.add(new Linear(terms, onesAfter(-atoms.size(), atoms.size()), -atoms.size(), 1));
    builder.add(new Linear(terms, onesAfter(-2, atoms.size()), 0, atoms.size()));
    return flag;
  }

  private static Variable asBoolean(int atom, Model model, ModelBuilder builder) {
    if (model.variableOf(atom).isBoolean()) {
      return model.variableOf(atom);
    }
    Variable copy = builder.helperVariable(0, 1);
    builder.add(new Clause(Ints.of(atom, copy.is(0))));
    builder.add(new Clause(Ints.of(-atom, copy.is(1))));
    return copy;
  }

  private static Ints onesAfter(int first, int ones) {
    int[] coefficients = new int[ones + 1];
    Arrays.fill(coefficients, 1);
    coefficients[0] = first;
    return Ints.of(coefficients);
  }
}
