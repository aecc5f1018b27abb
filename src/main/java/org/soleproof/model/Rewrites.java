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
import org.soleproof.model.Constraint.Coloured;
import org.soleproof.model.Constraint.Conflicts;

/** Other forms of constraints and of models, none of which needs a helper. */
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

  /** What regions say of their labels: each is used often enough, and links compare them. */
  public static List<Constraint> labelling(Constraint.Regions regions) {
    List<Constraint> parts = new ArrayList<>();
    regions
        .members()
        .forEach(region -> parts.add(new Cardinality(region, regions.size(), regions.size())));
    for (Constraint.Regions.Link link : regions.links()) {
      parts.addAll(
          equality(
              regions.labels().get(link.from()),
              regions.labels().get(link.to()),
              link.same().is(1)));
    }
    return parts;
  }

  /** The literal is true just when two variables of one domain are equal. */
  public static List<Clause> equality(Variable one, Variable other, int literal) {
    List<Clause> clauses = new ArrayList<>();
    for (int value = one.min(); value <= one.max(); value++) {
      clauses.add(new Clause(Ints.of(-literal, -one.is(value), other.is(value))));
      clauses.add(new Clause(Ints.of(-literal, one.is(value), -other.is(value))));
      clauses.add(new Clause(Ints.of(literal, -one.is(value), -other.is(value))));
    }
    return clauses;
  }

  /** Each atom conflicts with those of the later colours. With no helper, a cover stays one. */
  public static List<Conflicts> byAtom(Coloured item) {
    List<Conflicts> parts = new ArrayList<>();
    List<Ints> groups = item.groups();
    for (int i = 0; i < groups.size() - 1; i++) {
      Ints later = Ints.of(groups.stream().skip(i + 1L).flatMapToInt(Ints::stream).toArray());
      groups.get(i).stream().forEach(atom -> parts.add(new Conflicts(atom, later)));
    }
    return parts;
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
}
