package org.soleproof.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.model.Constraint.AllDifferent;
import org.soleproof.model.Constraint.Automaton;
import org.soleproof.model.Constraint.Cardinality;
import org.soleproof.model.Constraint.Connected;
import org.soleproof.model.Constraint.DistinctPairs;
import org.soleproof.model.Constraint.DistinctSum;
import org.soleproof.model.Constraint.Linear;
import org.soleproof.model.Constraint.Table;

/** Random models on which a propagator has much to do, and that brute force can still solve. */
public final class DenseModels {
  /** The constraints that have a propagator, or choose among several. */
  public enum Kind {
    HOUSES,
    CAGE,
    SUM,
    RUN,
    AUTOMATON,
    TABLE,
    CARDINALITY,
    PAIRS,
    GRAPH,
    JUDGED,
    REGIONS
  }

  private final Random random;
  private final ModelBuilder builder = new ModelBuilder();
  private final List<Variable> variables = new ArrayList<>();
  private int values;

  private DenseModels(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** One constraint of a kind, with the all-differents that its propagator may draw on. */
  public static Model single(Kind kind, long seed) {
    var models = new DenseModels(seed);
    if (kind == Kind.REGIONS) {
      models.builder.add(
          RandomModels.regions(models.builder, models.random, seed % 8 == 0 ? 6 : 4));
      return models.builder.build();
    }
    switch (kind) {
      case GRAPH, JUDGED -> models.addVariables(12, 2, 0);
      case PAIRS -> models.addVariables(8, 2 + models.random.nextInt(2), 1);
      case HOUSES -> models.addVariables(7, 4, 1);
      default -> models.addVariables(6, 5, models.random.nextInt(2));
    }
    if (kind.compareTo(Kind.AUTOMATON) <= 0) {
      for (int i = models.random.nextInt(3); i > 0; i--) {
        models.builder.add(new AllDifferent(models.some(2, models.values), Map.of()));
      }
    }
    models.builder.add(models.constraint(kind));
    return models.builder.build();
  }

  /** A Latin square with named clues of many kinds, and perhaps a helper that it leaves free. */
  public static Model square(int size, int clues, long seed) {
    var models = new DenseModels(seed);
    models.addVariables(size * size, size, 1);
    for (int line = 0; line < size; line++) {
      int first = line;
      models.builder.add(
          new AllDifferent(models.variables.subList(line * size, (line + 1) * size), Map.of()));
      models.builder.add(
          new AllDifferent(
              IntStream.range(0, size)
                  .mapToObj(row -> models.variables.get(row * size + first))
                  .toList(),
              Map.of()));
    }
    if (models.random.nextBoolean()) {
      models.variables.add(models.builder.helperVariable(1, size));
    }
    for (int clue = 0; clue < clues; clue++) {
      models.builder.addClue(
          "clue " + clue, models.constraint(Kind.values()[1 + models.random.nextInt(6)]));
    }
    return models.builder.build();
  }

  private void addVariables(int count, int size, int min) {
    values = size;
    for (int i = 0; i < count; i++) {
      variables.add(builder.answerVariable(min, min + size - 1));
    }
  }

  private Constraint constraint(Kind kind) {
    List<Variable> scope = some(2, kind == Kind.SUM ? 6 : Math.min(values, 4));
    int total = scope.stream().mapToInt(this::anyValue).sum();
    return switch (kind) {
      case JUDGED ->
          new FewTrue(
                  Ints.of(
                      variables.stream()
                          .mapToInt(variable -> variable.is(random.nextInt(2)))
                          .toArray()))
              .constraint();
      case HOUSES -> new AllDifferent(some(values, values), Map.of());
      case CAGE -> new DistinctSum(scope, total, total + random.nextInt(4) / 3);
      case SUM -> sum(scope);
      case RUN -> run(scope);
      case AUTOMATON -> automaton();
      case TABLE ->
          new Table(
              scope,
              Stream.generate(() -> Ints.of(scope.stream().mapToInt(this::anyValue).toArray()))
                  .limit(3L << scope.size())
                  .toList());
      case CARDINALITY ->
          new Cardinality(
              Ints.of(some(5, 6).stream().mapToInt(this::anyLiteral).toArray()),
              random.nextInt(3),
              1 + random.nextInt(3));
      case PAIRS ->
          new DistinctPairs(
              variables.subList(0, 4),
              variables.subList(4, 8),
              random.nextBoolean() ? Map.of() : Map.of(1, 2));
      case GRAPH -> graph();
      case REGIONS -> throw new IllegalArgumentException("regions have variables of their own");
    };
  }

  private Constraint sum(List<Variable> scope) {
    int[] choices = random.nextBoolean() ? new int[] {1, 1, 1, -1} : new int[] {1, 1, 2, -1, -9};
    Ints coefficients =
        Ints.of(random.ints(scope.size(), 0, choices.length).map(i -> choices[i]).toArray());
    int total =
        IntStream.range(0, scope.size())
            .map(i -> coefficients.get(i) * anyValue(scope.get(i)))
            .sum();
    return new Linear(scope, coefficients, total, total + random.nextInt(6) / 4);
  }

  /** The order of its symbols does not matter, as on a renban line. */
  private Constraint run(List<Variable> scope) {
    Mdd.Step<Integer> step = (used, position, symbol) -> Optional.of(used | 1 << symbol);
    return new Automaton(
        scope,
        Mdd.of(
                values,
                scope.size(),
                0,
                step,
                used -> used / Integer.lowestOneBit(used) < 1 << scope.size(),
                10_000)
            .orElseThrow());
  }

  private Constraint automaton() {
    List<Variable> scope = new ArrayList<>(some(2, 5));
    scope.addAll(some(0, 1));
    int[] next = random.ints(4L * values, -1, 4).toArray();
    Mdd.Step<Integer> step =
        (state, position, symbol) ->
            Optional.of(next[state * values + symbol]).filter(to -> to >= 0);
    return new Automaton(
        scope, Mdd.of(values, scope.size(), 0, step, state -> state < 2, 10_000).orElseThrow());
  }

  private Constraint graph() {
    List<Connected.Edge> edges = new ArrayList<>();
    for (int vertex = 0; vertex < 9; vertex++) {
      for (int other : new int[] {vertex % 3 == 2 ? 9 : vertex + 1, vertex + 3}) {
        if (other < 9) {
          edges.add(
              new Connected.Edge(
                  vertex,
                  other,
                  random.nextInt(3) > 0 ? Connected.ALWAYS : anyLiteral(some(1, 1).get(0))));
        }
      }
    }
    return new Connected(
        Ints.of(variables.stream().limit(9).mapToInt(this::anyLiteral).toArray()), edges);
  }

  private int anyValue(Variable variable) {
    return variable.min() + random.nextInt(values);
  }

  private int anyLiteral(Variable variable) {
    return (random.nextBoolean() ? 1 : -1) * variable.is(anyValue(variable));
  }

  private List<Variable> some(int least, int most) {
    List<Variable> shuffled = new ArrayList<>(variables);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, least + random.nextInt(most - least + 1));
  }
}
