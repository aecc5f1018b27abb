package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Variable;

/** Turns a model's constraints into filters. */
record ConstraintFilters(Model model, Sight sight) {
  static Ints indexes(List<Variable> variables) {
    return Ints.of(variables.stream().mapToInt(Variable::index).toArray());
  }

  /** Leaves out what {@link Sight} says already. */
  List<MarkFilter> beyondSight(Constraint constraint) {
    if (constraint instanceof Constraint.DistinctSum cage) {
      return of(cage.sum());
    }
    return constraint instanceof Constraint.AllDifferent all && all.multiplicities().isEmpty()
        ? List.of()
        : of(constraint);
  }

  /**
   * A kind of constraint that Latin models do not have gives none, which only weakens the steps.
   */
  private List<MarkFilter> of(Constraint constraint) {
    if (constraint instanceof Constraint.Clause clause) {
      Map<Integer, Integer> wanted = new LinkedHashMap<>();
      clause.literals().stream()
          .forEach(literal -> wanted.merge(variable(literal), values(literal), (a, b) -> a | b));
      return List.of(
          new PlainFilters.Counting(
              Ints.copyOf(wanted.keySet()), Ints.copyOf(wanted.values()), 1, Integer.MAX_VALUE));
    }
    if (constraint instanceof Constraint.Cardinality count) {
      return List.of(
          new PlainFilters.Counting(
              count.literals().map(this::variable),
              count.literals().map(this::values),
              count.min(),
              count.max()));
    }
    if (constraint instanceof Constraint.AllDifferent all) {
      return copies(all);
    }
    if (constraint instanceof Constraint.DistinctSum cage) {
      return List.of(all(List.of(cage.differing(), cage.sum())));
    }
    if (constraint instanceof Constraint.Linear sum) {
      return List.of(new SumFilter(sum, sight));
    }
    if (constraint instanceof Constraint.Table table && table.variables().size() == 2) {
      return List.of(partners(table));
    }
    if (constraint instanceof Constraint.Automaton scan) {
      return List.of(new PathFilter(indexes(scan.variables()), scan.paths(), sight));
    }
    if (constraint instanceof Constraint.Either either) {
      List<MarkFilter> cases = either.cases().stream().map(this::all).toList();
      return List.of(new PlainFilters.AnyCase(MarkFilter.scopeOf(cases), cases));
    }
    if (constraint instanceof Constraint.Connected area
        && area.vertices().stream().allMatch(vertex -> vertex != Constraint.Connected.ALWAYS)) {
      return List.of(oneArea(area));
    }
    if (constraint instanceof Constraint.DistinctPairs pairs) {
      return List.of(
          new PlainFilters.Orthogonal(
              indexes(Stream.concat(pairs.firsts().stream(), pairs.seconds().stream()).toList()),
              Ints.of(
                  IntStream.rangeClosed(1, pairs.firsts().get(0).max())
                      .map(value -> pairs.multiplicities().getOrDefault(value, 1))
                      .toArray())));
    }
    return List.of();
  }

  private MarkFilter all(List<Constraint> constraints) {
    return PlainFilters.AllParts.of(
        constraints.stream().flatMap(part -> of(part).stream()).toList());
  }

  private int variable(int literal) {
    return model.variableOf(literal).index();
  }

  private int values(int literal) {
    Variable variable = model.variableOf(literal);
    int asserted = 1 << (variable.valueOf(Math.abs(literal)) - variable.min());
    return literal > 0 ? asserted : ~asserted;
  }

  private static List<MarkFilter> copies(Constraint.AllDifferent all) {
    Ints cells = indexes(all.variables());
    int spare = Arrays.stream(all.values()).map(all::multiplicity).sum() - cells.size();
    return Arrays.stream(all.values())
        .<MarkFilter>mapToObj(
            value ->
                new PlainFilters.Counting(
                    cells,
                    cells.map(cell -> 1 << (value - 1)),
                    all.multiplicity(value) - spare,
                    all.multiplicity(value)))
        .toList();
  }

  private MarkFilter partners(Constraint.Table table) {
    Variable first = table.variables().get(0);
    Variable second = table.variables().get(1);
    boolean differ = sight.sees(first.index(), second.index());
    int[] partners = new int[first.max() - first.min() + 1];
    for (Ints row : table.rows()) {
      if (first.allows(row.get(0))
          && second.allows(row.get(1))
          && !(differ && row.get(0) == row.get(1))) {
        partners[row.get(0) - first.min()] |= 1 << (row.get(1) - second.min());
      }
    }
    return new PlainFilters.Partners(indexes(table.variables()), Ints.of(partners));
  }

  private MarkFilter oneArea(Constraint.Connected area) {
    List<Ints> neighbours =
        new ArrayList<>(Collections.nCopies(area.vertices().size(), Ints.EMPTY));
    for (Constraint.Connected.Edge edge : area.edges()) {
      neighbours.set(edge.from(), neighbours.get(edge.from()).plus(edge.to()));
      neighbours.set(edge.to(), neighbours.get(edge.to()).plus(edge.from()));
    }
    return new PlainFilters.OneArea(
        area.vertices().map(this::variable), area.vertices().map(this::values), neighbours);
  }
}
