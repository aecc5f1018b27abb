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
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Permutation;
import org.soleproof.model.Variable;

/**
 * Makes the model. Each cell has an answer variable whose value is its symbol's index plus 1. Each
 * two squares have one more for every cell, the pair of symbols there; those are all different,
 * which is orthogonality. They follow from the cells, and are answers only so that a model without
 * clues is a pure exact cover.
 */
public final class LatinEncoder {
  private static final long MAX_ATOMS = 4_000_000;

  private final ModelBuilder builder = new ModelBuilder();
  private final Statements statements = new Statements(builder);
  private final Latin latin;
  private final LatinGrid grid;
  private final int symbols;

  /** The cells of all squares, and then the pairs, a square's worth at a time. */
  private final List<Variable> answers = new ArrayList<>();

  private LatinEncoder(Latin latin) {
    this.latin = latin;
    grid = latin.grid();
    symbols = grid.symbols().count();
    for (int cell = 0; cell < grid.cellCount(); cell++) {
      answers.add(builder.answerVariable(1, symbols));
    }
  }

  /**
   * The model without variables for the pairs, which is far smaller where there are several
   * squares.
   *
   * @param more adds what the designer did not write, on cells that are numbered through all
   *     squares
   */
  public static Model ofCells(Latin latin, Consumer<CellTerms> more) {
    var encoder = new LatinEncoder(latin);
    for (int second = 1; second < latin.grid().squares(); second++) {
      for (int first = 0; first < second; first++) {
        encoder.builder.add(
            new Constraint.DistinctPairs(
                encoder.cellsOf(first),
                encoder.cellsOf(second),
                CellTerms.multiplicities(latin.grid().symbols())));
      }
    }
    encoder.addRules(more);
    return encoder.builder.build();
  }

  /**
   * Encodes a puzzle.
   *
   * @param more as for {@link #ofCells}
   * @param symmetries a group, without its identity
   */
  public static Encoding encode(
      Latin latin, Consumer<CellTerms> more, List<SolutionSymmetry> symmetries) {
    var encoder = new LatinEncoder(latin);
    encoder.addPairs();
    encoder.addRules(more);
    symmetries.forEach(encoder::addSymmetry);
    Model model = encoder.builder.build();
    return Encoding.of(
        model,
        answer -> new LatinSolution(latin, symbolsOf(encoder.grid, model, answer)),
        atom -> encoder.describe(model.variableOf(atom), atom));
  }

  private void addPairs() {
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

  private void addRules(Consumer<CellTerms> more) {
    List<Variable> cells = answers.subList(0, grid.cellCount());
    var unnamed = new CellTerms(latin, cells, statements, builder::add, false);
    for (Ints house : Houses.of(grid)) {
      for (int square = 0; square < grid.squares(); square++) {
        new CellTerms(latin, cellsOf(square), statements, builder::add, false).house(house);
      }
    }
    for (Cells.Plane plane : grid.cells().planes()) {
      if (plane.group().isPresent()) {
        Ints allowed = plane.group().get().symbols();
        plane.cells().stream().forEach(cell -> unnamed.allowSymbols(cell, allowed));
      }
    }
    for (int cell : latin.givenCells().toArray()) {
      builder.addClue(
          latin.nameOfGiven(cell),
          new Constraint.Clause(Ints.of(cells.get(cell).is(latin.givens().get(cell) + 1))));
    }
    statements.complete(this::addClues);
    more.accept(unnamed);
  }

  private void addClues() {
    for (LatinClue clue : latin.clues()) {
      String name = clue.name(grid);
      Consumer<Constraint> named = constraint -> builder.addClue(name, constraint);
      clue.kind()
          .encode(clue, new CellTerms(latin, cellsOf(clue.square()), statements, named, true));
    }
  }

  private List<Variable> cellsOf(int square) {
    int count = grid.cells().count();
    return answers.subList(square * count, (square + 1) * count);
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
    if (!variable.answer()) {
      return "statement " + (variable.index() - answers.size() + 1) + " of the clues is true";
    }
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
}
