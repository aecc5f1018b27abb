package org.soleproof.family.latin.clue;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** One full square, for the rule checks. */
public record FilledSquare(LatinGrid grid, Ints symbols) {
  /** One square of a solution. */
  public static FilledSquare of(LatinGrid grid, int[] solution, int square) {
    return new FilledSquare(
        grid,
        Ints.of(Arrays.copyOfRange(solution, square * grid.area(), (square + 1) * grid.area())));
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

  public boolean allDiffer(Ints cells) {
    return cells.map(this::symbol).stream().distinct().count() == cells.size();
  }

  /** Whether each two numbers in a row along the cells pass the test. */
  public boolean eachStep(Ints cells, PairTest test) {
    return IntStream.range(1, cells.size())
        .allMatch(i -> test.test(number(cells.get(i - 1)), number(cells.get(i))));
  }

  /** Whether every two different cells pass the test. */
  public boolean everyPair(PairTest test) {
    for (int first = 0; first < symbols.size(); first++) {
      for (int second = first + 1; second < symbols.size(); second++) {
        if (!test.test(first, second)) {
          return false;
        }
      }
    }
    return true;
  }

  public int rowsApart(int first, int second) {
    return Math.abs(first / grid.size() - second / grid.size());
  }

  public int columnsApart(int first, int second) {
    return Math.abs(first % grid.size() - second % grid.size());
  }
}
