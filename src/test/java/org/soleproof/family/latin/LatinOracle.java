package org.soleproof.family.latin;

import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.model.Ints;

/** Brute force: every filling whose houses are right, sifted by the rule checker. */
final class LatinOracle {
  private static final Map<String, List<int[]>> ANY_GRID = new ConcurrentHashMap<>();

  private LatinOracle() {}

  /**
   * Offers each filling of one square that keeps its givens, rows, columns and regions.
   *
   * @param order in which to try the symbols in each cell
   * @return whether the sink asked to stop, by returning true
   */
  static boolean fill(Latin square, Supplier<List<Integer>> order, Predicate<int[]> sink) {
    LatinGrid grid = square.grid();
    int[] symbols = square.givens().toArray();
    int[][] uses = new int[3 * grid.size() + grid.area()][grid.symbols().count()];
    for (int cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] != Symbols.BLANK && !count(grid, uses, cell, symbols[cell], 1)) {
        return false;
      }
    }
    return fill(grid, symbols, uses, 0, order, sink);
  }

  private static boolean fill(
      LatinGrid grid,
      int[] symbols,
      int[][] uses,
      int cell,
      Supplier<List<Integer>> order,
      Predicate<int[]> sink) {
    if (cell == symbols.length) {
      return sink.test(symbols.clone());
    }
    if (symbols[cell] != Symbols.BLANK) {
      return fill(grid, symbols, uses, cell + 1, order, sink);
    }
    for (int symbol : order.get()) {
      symbols[cell] = symbol;
      if (count(grid, uses, cell, symbol, 1) && fill(grid, symbols, uses, cell + 1, order, sink)) {
        return true;
      }
      count(grid, uses, cell, symbol, -1);
    }
    symbols[cell] = Symbols.BLANK;
    return false;
  }

  /** Counts a symbol in a cell's row, column and region, and says if none has too many. */
  private static boolean count(LatinGrid grid, int[][] uses, int cell, int symbol, int change) {
    int size = grid.size();
    int region = grid.regionOf(cell) == LatinGrid.NO_REGION ? size + cell : grid.regionOf(cell);
    int most = 0;
    for (int house : new int[] {cell / size, size + cell % size, 2 * size + region}) {
      uses[house][symbol] += change;
      most = Math.max(most, uses[house][symbol]);
    }
    return most <= grid.symbols().copies(symbol);
  }

  private static List<int[]> fillings(Latin square) {
    var rules = new LatinRules(square);
    List<Integer> order = IntStream.range(0, square.grid().symbols().count()).boxed().toList();
    List<int[]> found = new ArrayList<>();
    fill(
        square,
        () -> order,
        symbols -> {
          if (rules.violation(symbols).isEmpty()) {
            found.add(symbols);
          }
          return false;
        });
    return found;
  }

  /** Every filling of a tiny grid of any shape that has no clue. Its symbols do not repeat. */
  static List<int[]> fillingsOfAnyGrid(LatinGrid grid) {
    return ANY_GRID.computeIfAbsent(
        RandomPuzzles.text(new Latin(grid, Ints.of(grid.blanks()), List.of(), RandomPuzzles.PLACE)),
        unused -> {
          List<Ints> partial = List.of(Ints.EMPTY);
          for (int cell = 0; cell < grid.cellCount(); cell++) {
            Ints allowed =
                grid.cells()
                    .planeOf(cell)
                    .group()
                    .map(Unknowns::symbols)
                    .orElse(grid.symbols().all());
            partial =
                partial.stream()
                    .flatMap(
                        start ->
                            allowed.stream()
                                .filter(symbol -> fits(grid, start, symbol))
                                .mapToObj(start::plus))
                    .toList();
          }
          return partial.stream().map(Ints::toArray).toList();
        });
  }

  private static boolean fits(LatinGrid grid, Ints start, int symbol) {
    int cell = start.size();
    int width = grid.width();
    return cell >= grid.area()
        || IntStream.range(0, cell)
            .filter(other -> start.get(other) == symbol)
            .noneMatch(
                other ->
                    (grid.rowRule()
                            && (other / width == cell / width || other % width == cell % width))
                        || (grid.regionOf(cell) != LatinGrid.NO_REGION
                            && grid.regionOf(cell) == grid.regionOf(other)));
  }

  static List<int[]> solutions(Latin latin) {
    LatinGrid grid = latin.grid();
    List<int[]> sets = List.of(new int[0]);
    for (int square = 0; square < grid.squares(); square++) {
      List<int[]> own = fillings(latin.square(square));
      var soFar =
          new LatinGrid(grid.size(), grid.symbols(), Ints.EMPTY, Diagonals.NONE, square + 1);
      var together =
          new LatinRules(new Latin(soFar, Ints.of(soFar.blanks()), List.of(), latin.place()));
      sets =
          sets.stream()
              .flatMap(
                  set ->
                      own.stream()
                          .map(
                              next ->
                                  IntStream.concat(Arrays.stream(set), Arrays.stream(next))
                                      .toArray()))
              .filter(set -> together.violation(set).isEmpty())
              .toList();
    }
    return sets;
  }

  /**
   * How many classes the solutions form, under those of the eight motions that are given and, if
   * asked, renaming.
   */
  static long classes(Latin latin, List<int[]> solutions, List<Ints> motions, boolean relabel) {
    int area = latin.grid().area();
    return solutions.stream()
        .map(
            solution ->
                Stream.concat(
                        Stream.of(Ints.of(IntStream.range(0, area).toArray())), motions.stream())
                    .map(
                        motion -> {
                          List<Integer> moved =
                              IntStream.range(0, solution.length)
                                  .mapToObj(
                                      cell ->
                                          cell / area * 100
                                              + solution[
                                                  cell - cell % area + motion.get(cell % area)])
                                  .toList();
                          return relabel ? moved.stream().map(moved::indexOf).toList() : moved;
                        })
                    .collect(toSet()))
        .distinct()
        .count();
  }
}
