package org.soleproof.family.latin.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.Encoding;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.model.Variable;

/**
 * Makes the model. Each cell has an answer variable whose value is its symbol's index plus 1. Each
 * two squares have one more for every cell, the pair of symbols there; those are all different,
 * which is orthogonality. They follow from the cells, and are answers only so that a model without
 * clues is a pure exact cover. A scan is a chain of tables with a helper for each layer's node,
 * which the cells determine too.
 */
public final class LatinEncoder {
  private static final long MAX_ATOMS = 4_000_000;

  private final ModelBuilder builder = new ModelBuilder();
  private final Latin latin;
  private final LatinGrid grid;
  private final int symbols;

  /** The cells of all squares, and then the pairs, a square's worth at a time. */
  private final List<Variable> answers = new ArrayList<>();

  private LatinEncoder(Latin latin) {
    this.latin = latin;
    grid = latin.grid();
    symbols = grid.symbols().count();
  }

  /**
   * Encodes a network.
   *
   * @param symmetries a group, without its identity
   */
  public static Encoding encode(ConstraintNetwork network, List<SolutionSymmetry> symmetries) {
    var encoder = new LatinEncoder(network.latin());
    encoder.addSquares();
    network.items().forEach(encoder::add);
    symmetries.forEach(encoder::addSymmetry);
    Model model = encoder.builder.build();
    return Encoding.of(
        model,
        answer -> new LatinSolution(network.latin(), symbolsOf(encoder.grid, model, answer)),
        atom -> encoder.describe(model.variableOf(atom), atom));
  }

  private void addSquares() {
    long pairs = (long) grid.squares() * (grid.squares() - 1) / 2 * grid.area() * symbols * symbols;
    if (pairs > MAX_ATOMS) {
      throw latin
          .place()
          .error(
              "a model of these squares needs "
                  + pairs
                  + " pairs of symbols, past the limit of "
                  + MAX_ATOMS
                  + "; leave the backend to auto");
    }
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      answers.add(builder.answerVariable(1, symbols));
    }
    for (int second = 1; second < grid.squares(); second++) {
      for (int first = 0; first < second; first++) {
        addOrthogonality(first, second);
      }
    }
  }

  private void addOrthogonality(int first, int second) {
    List<Variable> pairs = new ArrayList<>();
    for (int cell = 0; cell < grid.area(); cell++) {
      pairs.add(builder.answerVariable(1, symbols * symbols));
    }
    answers.addAll(pairs);
    builder.add(
        new Constraint.AllDifferent(
            pairs,
            multiplicities(
                symbols * symbols,
                pair ->
                    grid.symbols().copies(pair / symbols)
                        * grid.symbols().copies(pair % symbols))));
    project(pairs, first, symbols, 1);
    project(pairs, second, 1, symbols);
  }

  /**
   * Ties the pairs to one of their squares. A pair is that square's symbol times {@code own}, plus
   * the other's times {@code other}.
   */
  private void project(List<Variable> pairs, int square, int own, int other) {
    List<Ints> houses =
        Houses.of(grid).stream().filter(house -> house.size() == grid.size()).toList();
    for (int symbol = 0; symbol < symbols; symbol++) {
      int base = 1 + symbol * own;
      IntFunction<IntStream> showing =
          cell -> IntStream.range(0, symbols).map(mate -> pairs.get(cell).is(base + mate * other));
      for (int cell = 0; cell < grid.area(); cell++) {
        Variable single = answers.get(square * grid.area() + cell);
        int same = single.is(symbol + 1);
        builder.add(
            Constraint.Cardinality.exactlyOne(
                Ints.of(
                    IntStream.concat(
                            showing.apply(cell),
                            single.valueLiterals().stream().filter(atom -> atom != same))
                        .toArray())));
      }
      // These follow from the rest, and let a solver reason on the pairs alone.
      int copies = grid.symbols().copies(symbol);
      for (Ints house : houses) {
        builder.add(
            new Constraint.Cardinality(
                Ints.of(house.stream().flatMap(showing).toArray()), copies, copies));
      }
    }
  }

  private void add(ConstraintNetwork.SourcedConstraint item) {
    Consumer<Constraint> post =
        constraint ->
            item.clue()
                .ifPresentOrElse(
                    name -> builder.addClue(name, constraint), () -> builder.add(constraint));
    LatinConstraint part = item.part();
    if (part instanceof LatinConstraint.Allowed allowed) {
      post.accept(new Constraint.Clause(atoms(allowed.cell(), allowed.symbols())));
    } else if (part instanceof LatinConstraint.House house) {
      post.accept(
          new Constraint.AllDifferent(
              scope(house.cells()), multiplicities(symbols, grid.symbols()::copies)));
    } else if (part instanceof LatinConstraint.Distinct distinct) {
      post.accept(new Constraint.AllDifferent(scope(distinct.cells()), Map.of()));
    } else if (part instanceof LatinConstraint.Relation relation) {
      if (item.clue().isPresent()) {
        post.accept(table(relation));
      } else {
        addConflicts(relation);
      }
    } else if (part instanceof LatinConstraint.Equation equation) {
      addEquation(equation, post);
    } else if (part instanceof LatinConstraint.MddPath scan) {
      addChain(scan.cells(), scan.layers().get(), post);
    }
  }

  private Constraint table(LatinConstraint.Relation relation) {
    List<Ints> rows = new ArrayList<>();
    for (int a = 0; a < symbols; a++) {
      for (int b : members(relation.allowed().get(a)).toArray()) {
        rows.add(Ints.of(a + 1, b + 1));
      }
    }
    return new Constraint.Table(scope(Ints.of(relation.first(), relation.second())), rows);
  }

  /** What breaks a symmetry is no table, so that it does not shut the cover backend out. */
  private void addConflicts(LatinConstraint.Relation relation) {
    for (int a = 0; a < symbols; a++) {
      Ints excluded = atoms(relation.second(), ~relation.allowed().get(a));
      if (!excluded.isEmpty()) {
        builder.add(new Constraint.Conflicts(answers.get(relation.first()).is(a + 1), excluded));
      }
    }
  }

  private void addEquation(LatinConstraint.Equation equation, Consumer<Constraint> post) {
    // Solvers keep their sums in ints, and a diagram has no trouble with a total that is out of
    // reach.
    int safe = 1 << 20;
    if (grid.symbols().areConsecutive() && Math.abs(equation.total()) < safe) {
      int total =
          equation.total() - (grid.symbols().number(0) - 1) * equation.weights().stream().sum();
      post.accept(new Constraint.Linear(scope(equation.cells()), equation.weights(), total, total));
    } else {
      addChain(equation.cells(), Scans.required(latin, equation), post);
    }
  }

  private void addChain(Ints cells, Mdd layers, Consumer<Constraint> post) {
    Variable from = builder.helperVariable(1, 1);
    for (int layer = 0; layer < layers.length(); layer++) {
      Variable to = builder.helperVariable(1, layers.width(layer + 1));
      List<Ints> rows = new ArrayList<>();
      for (int node = 0; node < layers.width(layer); node++) {
        for (int symbol = 0; symbol < symbols; symbol++) {
          int target = layers.target(layer, node, symbol);
          if (target != Mdd.NO_EDGE) {
            rows.add(Ints.of(node + 1, symbol + 1, target + 1));
          }
        }
      }
      post.accept(new Constraint.Table(List.of(from, answers.get(cells.get(layer)), to), rows));
      from = to;
    }
  }

  private void addSymmetry(SolutionSymmetry symmetry) {
    var images = new Ints.Builder();
    images.add(Permutation.NO_IMAGE);
    IntBinaryOperator renamed =
        (square, symbol) -> symmetry.renaming().get(square * symbols + symbol);
    int start = 0;
    for (int square = 0; square < grid.squares(); square++, start += grid.area()) {
      int own = square;
      addImages(images, start, symmetry.motion(), symbol -> renamed.applyAsInt(own, symbol));
    }
    for (int second = 1; second < grid.squares(); second++) {
      for (int first = 0; first < second; first++, start += grid.area()) {
        int high = first;
        int low = second;
        addImages(
            images,
            start,
            symmetry.motion(),
            pair ->
                renamed.applyAsInt(high, pair / symbols) * symbols
                    + renamed.applyAsInt(low, pair % symbols));
      }
    }
    builder.addSymmetry(new Permutation(images.build()));
  }

  /** Adds the images of a square's worth of answers. Values are counted from 0 here. */
  private void addImages(Ints.Builder images, int start, Ints motion, IntUnaryOperator value) {
    for (int cell = 0; cell < grid.area(); cell++) {
      Variable image = answers.get(start + motion.get(cell));
      for (int index = 0; index < image.max(); index++) {
        images.add(image.is(value.applyAsInt(index) + 1));
      }
    }
  }

  private String describe(Variable variable, int atom) {
    List<String> names = grid.symbols().names();
    int value = variable.valueOf(atom) - 1;
    if (variable.index() < grid.cellCount()) {
      return grid.nameOf(variable.index()) + " is " + names.get(value);
    }
    int first = variable.index() / grid.area() - grid.squares();
    int second = 1;
    while (first >= second) {
      first -= second++;
    }
    int cell = variable.index() % grid.area();
    return grid.nameOf(first * grid.area() + cell)
        + " is "
        + names.get(value / symbols)
        + " and "
        + grid.nameOf(second * grid.area() + cell)
        + " is "
        + names.get(value % symbols);
  }

  /** The symbol in each cell. The cells' variables come first. */
  public static int[] symbolsOf(LatinGrid grid, Model model, Answer answer) {
    int[] held = new int[grid.cellCount()];
    Arrays.setAll(held, cell -> model.variables().get(cell).valueOf(answer.atoms().get(cell)) - 1);
    return held;
  }

  private static Map<Integer, Integer> multiplicities(int values, IntUnaryOperator copies) {
    return IntStream.range(0, values)
        .filter(index -> copies.applyAsInt(index) > 1)
        .boxed()
        .collect(Collectors.toMap(index -> index + 1, copies::applyAsInt));
  }

  private List<Variable> scope(Ints cells) {
    return cells.stream().mapToObj(answers::get).toList();
  }

  private Ints atoms(int cell, int set) {
    return Ints.of(members(set).map(symbol -> answers.get(cell).is(symbol + 1)).toArray());
  }

  private IntStream members(int set) {
    return IntStream.range(0, symbols).filter(symbol -> (set >> symbol & 1) != 0);
  }
}
