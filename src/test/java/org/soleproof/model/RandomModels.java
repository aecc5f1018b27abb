package org.soleproof.model;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntSupplier;
import java.util.function.IntUnaryOperator;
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

/** Small random models, degenerate ones included. */
public final class RandomModels {
  private final Random random;
  private final ModelBuilder builder = new ModelBuilder();
  private final List<Variable> variables = new ArrayList<>();
  private final List<Integer> atoms = new ArrayList<>();

  private RandomModels(long seed) {
    random = new Random(new SplittableRandom(seed).nextLong());
  }

  /** Any constraints, on Booleans and integers, some of them helpers. */
  public static Model general(long seed) {
    var models = new RandomModels(seed);
    Random random = models.random;
    for (int i = random.nextInt(7); i > 0; i--) {
      int min = random.nextBoolean() ? 0 : random.nextInt(4) - 1;
      models.addVariable(
          min, min + (random.nextBoolean() ? 1 : random.nextInt(4)), random.nextInt(6) > 0);
    }
    for (int i = random.nextInt(4); i > 0 && !models.atoms.isEmpty(); i--) {
      models.builder.add(models.anyConstraint());
    }
    return models.builder.build();
  }

  /**
   * A cover problem, with a cyclic group of symmetries that turns its atoms in threes or in pairs.
   * Now and then a constraint lacks its images, so that the image of a solution need not be one.
   */
  public static Model cover(long seed) {
    var models = new RandomModels(seed);
    Random random = models.random;
    int order = 1 + random.nextInt(3);
    int cycles = 1 + random.nextInt(9 / order);
    for (int i = order * cycles + random.nextInt(3); i > 0; i--) {
      models.addVariable(0, 1, true);
    }
    IntUnaryOperator turn =
        atom ->
            atom == 0 || atom > order * cycles
                ? atom
                : atom % order == 0 ? atom - order + 1 : atom + 1;
    Ints images = Ints.of(IntStream.rangeClosed(0, models.atoms.size()).toArray());
    for (int power = 1; power < order; power++) {
      images = images.map(turn);
      models.builder.addSymmetry(new Permutation(images));
    }
    for (int i = random.nextInt(5); i > 0; i--) {
      models.addWithImages(random.nextInt(8) > 0 ? order : 1, turn);
    }
    if (random.nextInt(4) == 0) {
      List<Ints> groups = new ArrayList<>();
      for (int i = 0; i < 2; i++) {
        Stream.iterate(models.someAtoms(4), group -> group.map(turn))
            .limit(order)
            .forEach(groups::add);
      }
      models.builder.addInFillOrder(new Overlaps(groups, random.nextInt(4)));
    }
    return models.builder.build();
  }

  /** One graph, whose literals may repeat, be negative, or be left out. */
  public static Model connected(long seed) {
    var models = new RandomModels(seed);
    Random random = models.random;
    for (int i = 1 + random.nextInt(6); i > 0; i--) {
      models.addVariable(0, i == 1 ? 2 : 1, random.nextInt(12) > 0);
    }
    models.builder.add(models.graph());
    return models.builder.build();
  }

  /** Every kind of constraint. */
  public static List<Class<?>> kinds() {
    return List.of(Constraint.class.getPermittedSubclasses());
  }

  /** A constraint of this kind, as the clue "first", and now and then a "second" of any kind. */
  public static Model of(Class<?> kind, long seed) {
    var models = new RandomModels(seed);
    Random random = models.random;
    boolean graph = kind == Loop.class || kind == Connected.class;
    for (int i =
            graph
                ? 5 + random.nextInt(4)
                : kind == Constraint.Regions.class ? 2 : 2 + random.nextInt(4);
        i > 0;
        i--) {
      int min = graph || random.nextBoolean() ? 0 : random.nextInt(3) - 1;
      int max = min + (graph && i > 1 ? 1 : random.nextInt(3));
      Variable last = models.variables.isEmpty() ? null : models.variables.get(0);
      if (last != null && kind == DistinctPairs.class) {
        min = last.min();
        max = last.max();
      }
      models.addVariable(min, max, random.nextInt(12) > 0);
    }
    models.builder.addClue("first", models.constraint(kind, 2));
    if (random.nextInt(4) == 0) {
      models.builder.addClue("second", models.constraint(models.one(kinds()), 1));
    }
    return models.builder.build();
  }

  /** An either-or of this depth may hold others of a lower one. */
  private Constraint constraint(Class<?> kind, int depth) {
    int min = random.nextInt(5) - 1;
    return switch (kind.getSimpleName()) {
      case "Connected" -> graph();
      case "Loop" -> loop();
      case "Automaton" -> automaton();
      case "Element" -> {
        Variable index = one(variables);
        yield new Element(index, repeating(index.max() - index.min() + 1), one(variables));
      }
      case "Either" -> either(depth);
      case "DistinctSum" ->
          new DistinctSum(
              random.nextInt(10) == 0 ? List.of() : some(variables, 3),
              min,
              min + random.nextInt(5) - 1);
      case "DistinctPairs" -> pairs();
      case "Coloured" -> coloured();
      case "Judged" -> new FewTrue(signed(someAtoms(6))).constraint();
      case "Regions" -> regions(builder, random, depth == 2 ? 2 : 1);
      default ->
          Stream.generate(this::anyConstraint)
              .limit(1000)
              .filter(kind::isInstance)
              .findFirst()
              .orElseThrow();
    };
  }

  /** One or two regions, on variables of their own. */
  static Constraint regions(ModelBuilder builder, Random random, int cells) {
    int size = cells == 1 || random.nextInt(cells == 2 ? 2 : 8) == 0 ? cells : cells / 2;
    int symbols = Math.min(size, 3) + (cells < 6 ? random.nextInt(2) : 0);
    List<Variable> labels =
        Stream.generate(() -> builder.answerVariable(1, cells / size)).limit(cells).toList();
    List<Variable> values =
        Stream.generate(() -> builder.answerVariable(0, symbols - 1)).limit(cells).toList();
    List<Constraint.Regions.Link> links = new ArrayList<>();
    for (int i = 0; i < (cells == 1 ? 0 : cells == 6 ? 8 : cells); i++) {
      int from = i < cells ? i : random.nextInt(cells);
      int to = (from + (i < cells - 1 ? 1 : 1 + random.nextInt(cells - 1))) % cells;
      links.add(new Constraint.Regions.Link(from, to, builder.answerVariable(0, 1)));
    }
    int sides = Math.max(0, links.size() - random.nextInt(3));
    return new Constraint.Regions(
        labels, values, size, links.subList(0, sides), links.subList(sides, links.size()));
  }

  private Constraint graph() {
    IntSupplier literal =
        () -> random.nextInt(4) == 0 ? Connected.ALWAYS : signed(someAtoms(1)).get(0);
    int size = random.nextInt(9);
    List<Connected.Edge> edges = new ArrayList<>();
    for (int i = size < 2 ? 0 : random.nextInt(3 * size); i > 0; i--) {
      edges.add(edge(size, literal.getAsInt()));
    }
    return new Connected(Ints.of(IntStream.generate(literal).limit(size).toArray()), edges);
  }

  private Connected.Edge edge(int vertices, int literal) {
    int from = random.nextInt(vertices);
    return new Connected.Edge(from, (from + 1 + random.nextInt(vertices - 1)) % vertices, literal);
  }

  private Constraint loop() {
    int size = random.nextInt(7);
    Ints used = size < 2 ? Ints.EMPTY : random.nextBoolean() ? Ints.copyOf(atoms) : someAtoms(9);
    return new Loop(size, signed(used).stream().mapToObj(literal -> edge(size, literal)).toList());
  }

  private Constraint automaton() {
    int symbols = 1 + random.nextInt(4);
    int length = 1 + random.nextInt(4);
    int[] next = random.ints(4L * symbols, -1, 4).toArray();
    int rejected = random.nextInt(5);
    Mdd.Step<Integer> step =
        (state, position, symbol) ->
            Optional.of(next[state * symbols + symbol]).filter(s -> s >= 0);
    return new Automaton(
        repeating(length),
        Mdd.of(symbols, length, 0, step, state -> state != rejected, 1000).orElseThrow());
  }

  private Constraint either(int depth) {
    boolean clauses = random.nextInt(4) == 0;
    List<List<Constraint>> cases = new ArrayList<>();
    for (int i = depth == 0 ? 0 : (random.nextInt(12) + 3) / 4 + (clauses ? 1 : 0); i > 0; i--) {
      cases.add(
          Stream.generate(() -> constraint(clauses ? Clause.class : one(kinds()), depth - 1))
              .limit((random.nextInt(clauses ? 36 : 18) + 8) / 9)
              .toList());
    }
    return new Either(cases);
  }

  private Constraint pairs() {
    Variable model = one(variables);
    List<Variable> alike = new ArrayList<>(variables);
    alike.removeIf(other -> other.min() != model.min() || other.max() != model.max());
    if (alike.size() == 1) {
      alike.add(builder.answerVariable(model.min(), model.max()));
    }
    Collections.shuffle(alike, random);
    int half = alike.size() / 2;
    return new DistinctPairs(
        alike.subList(0, half),
        alike.subList(half, 2 * half),
        random.nextBoolean() ? Map.of() : Map.of(1, random.nextInt(3)));
  }

  private Constraint coloured() {
    List<Ints.Builder> groups =
        Stream.generate(Ints.Builder::new).limit(random.nextInt(5)).toList();
    if (!groups.isEmpty()) {
      someAtoms(7).stream().forEach(atom -> one(groups).add(atom));
    }
    return new Coloured(groups.stream().map(Ints.Builder::build).toList());
  }

  private List<Variable> repeating(int count) {
    return Stream.generate(() -> one(variables)).limit(count).toList();
  }

  private <T> T one(List<T> all) {
    return all.get(random.nextInt(all.size()));
  }

  private void addWithImages(int copies, IntUnaryOperator turn) {
    Ints members = someAtoms(5);
    int kind = random.nextInt(8);
    int min = random.nextInt(2);
    int max = min + random.nextInt(3);
    for (int copy = 0; copy < copies; copy++) {
      if (kind < 5) {
        builder.addInFillOrder(new Cardinality(members, kind < 2 ? 1 : 0, 1));
      } else if (kind == 5 && members.size() > 1) {
        builder.add(conflicts(members));
      } else {
        builder.add(new Cardinality(members, min, max));
      }
      members = members.map(turn);
    }
  }

  private void addVariable(int min, int max, boolean answer) {
    Variable variable =
        answer ? builder.answerVariable(min, max) : builder.helperVariable(min, max);
    variables.add(variable);
    IntStream.range(0, variable.atomCount()).forEach(i -> atoms.add(variable.firstAtom() + i));
  }

  private Constraint anyConstraint() {
    List<Variable> scope = some(variables, 4);
    int min = random.nextInt(4) - 1;
    return switch (random.nextInt(7)) {
      case 0 ->
          new Clause(
              signed(Ints.of(random.ints(random.nextInt(5), 1, atoms.size() + 1).toArray())));
      case 1 ->
          new Cardinality(
              signed(someAtoms(9)), min, min + random.nextInt(4) - random.nextInt(8) / 7);
      case 2 -> conflicts(someAtoms(4));
      case 3 -> new Overlaps(List.of(someAtoms(4), someAtoms(4), someAtoms(3)), random.nextInt(3));
      case 4 ->
          new AllDifferent(
              scope, random.nextBoolean() ? Map.of() : Map.of(1, 2, 2, random.nextInt(3)));
      case 5 ->
          new Linear(
              scope,
              Ints.of(random.ints(scope.size(), -3, 4).toArray()),
              min,
              min + random.nextInt(5));
      default ->
          new Table(
              scope,
              Stream.generate(() -> Ints.of(random.ints(scope.size(), 0, 3).toArray()))
                  .limit(random.nextInt(12))
                  .toList());
    };
  }

  private static Constraint conflicts(Ints members) {
    return new Conflicts(members.get(0), Ints.of(members.stream().skip(1).toArray()));
  }

  private Ints signed(Ints some) {
    return some.map(atom -> random.nextInt(3) == 0 ? -atom : atom);
  }

  private Ints someAtoms(int most) {
    return Ints.copyOf(some(atoms, most));
  }

  private <T> List<T> some(List<T> all, int most) {
    List<T> shuffled = new ArrayList<>(all);
    Collections.shuffle(shuffled, random);
    return shuffled.subList(0, 1 + random.nextInt(Math.min(most, all.size())));
  }
}
