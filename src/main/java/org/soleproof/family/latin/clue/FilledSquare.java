package org.soleproof.family.latin.clue;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** One full square, for the rule checks. */
public record FilledSquare(LatinGrid grid, Ints symbols) {
  /** One square of a solution. */
  public static FilledSquare of(LatinGrid grid, int[] solution, int square) {
    int count = grid.cells().count();
    return new FilledSquare(
        grid, Ints.of(Arrays.copyOfRange(solution, square * count, (square + 1) * count)));
  }

  public int symbol(int cell) {
    return symbols.get(cell);
  }

  public int[] symbolsAt(Ints cells) {
    return cells.map(this::symbol).toArray();
  }

  public boolean hasNumbers(Ints cells) {
    return cells.stream().allMatch(cell -> grid.symbols().isNumber(symbol(cell)));
  }

  public int number(int cell) {
    return grid.symbols().number(symbol(cell));
  }

  public int[] numbers(Ints cells) {
    return cells.map(this::number).toArray();
  }

  public int sum(Ints cells) {
    return cells.map(this::number).stream().sum();
  }

  /** How many of the cells hold the symbol. */
  public int occurrences(int symbol, Ints cells) {
    return (int) cells.stream().filter(cell -> symbol(cell) == symbol).count();
  }

  public boolean allDiffer(Ints cells) {
    return cells.map(this::symbol).stream().distinct().count() == cells.size();
  }

  /** Whether each two numbers in a row along the cells pass the test. */
  public boolean eachStep(Ints cells, PairTest test) {
    return IntStream.range(1, cells.size())
        .allMatch(i -> test.test(number(cells.get(i - 1)), number(cells.get(i))));
  }

  /** Whether every two different cells of the grid pass the test. */
  public boolean everyPair(PairTest test) {
    for (int first = 0; first < grid.area(); first++) {
      for (int second = first + 1; second < grid.area(); second++) {
        if (!test.test(first, second)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether the cells form one area by shared sides, or there are none. */
  public boolean isConnected(Ints cells) {
    Set<Integer> left = cells.stream().boxed().collect(Collectors.toCollection(HashSet::new));
    Deque<Integer> open = new ArrayDeque<>(left.stream().limit(1).toList());
    while (!open.isEmpty()) {
      int cell = open.pop();
      if (left.remove(cell)) {
        grid.cells().neighbours(cell).stream().forEach(open::push);
      }
    }
    return left.isEmpty();
  }

  public int rowsApart(int first, int second) {
    return Math.abs(first / grid.width() - second / grid.width());
  }

  public int columnsApart(int first, int second) {
    return Math.abs(first % grid.width() - second % grid.width());
  }
}
