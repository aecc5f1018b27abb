package org.soleproof.family.latin.clue;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/**
 * The words in which clues are encoded. Those about numbers also say that their cells hold numbers,
 * {@link #forbid} excepted.
 */
public interface ClueTerms {

  LatinGrid grid();

  void allowSymbols(int cell, Ints symbols);

  void allow(int cell, IntPredicate number);

  /** The two cells' numbers pass the test. */
  void relate(int first, int second, PairTest numbers);

  /** The two cells do not hold numbers that pass the test. */
  void forbid(int first, int second, PairTest numbers);

  /** The indexes of the two cells' symbols pass the test. */
  void relateSymbols(int first, int second, PairTest symbols);

  void same(int first, int second);

  /** No symbol occurs twice. */
  void distinct(Ints cells);

  /** No symbol occurs more often than in a row. */
  void house(Ints cells);

  /** No symbol occurs twice, and the numbers add up to the total. */
  void distinctSum(Ints cells, int total);

  /** Each cell's number times its weight adds up to the total. A cell may occur twice. */
  default void weightedSum(Ints cells, Ints weights, int total) {
    sumWithin(cells, weights, total, total);
  }

  /** Like {@link #weightedSum}, with bounds on the total. */
  void sumWithin(Ints cells, Ints weights, int least, int most);

  /** All that one of the cases says is true. */
  void either(List<Consumer<ClueTerms>> cases);

  /**
   * For what the other terms cannot say. A clue that needs it cannot be written for other programs.
   */
  ClueLogic logic();

  /** From {@code least} to {@code most} of the cells hold a symbol whose index passes the test. */
  default void count(Ints cells, IntPredicate symbol, int least, int most) {
    // Where nothing is too many, counting can stop once there are enough.
    int enough = most >= cells.size() ? least : Integer.MAX_VALUE;
    scanSymbols(
        cells,
        0,
        (count, position, held) ->
            Optional.of(symbol.test(held) && count < enough ? count + 1 : count)
                .filter(next -> next <= most),
        count -> count >= least);
  }

  /** Reading the cells' symbols from the start state ends in one that is accepted. */
  <S> void scanSymbols(Ints cells, S start, Mdd.Step<S> step, Predicate<S> accepted);

  /** Some way of reading the cells' symbols ends in a state that is accepted. */
  default <S> void scanGuessing(Ints cells, Guesses<S> guesses) {
    scanSymbols(cells, Set.copyOf(guesses.starts()), guesses::nextOfAll, guesses::acceptsAny);
  }

  /** Like {@link #scanSymbols}, on the cells' numbers. */
  default <S> void scan(Ints cells, S start, Mdd.Step<S> step, Predicate<S> accepted) {
    Symbols symbols = grid().symbols();
    scanSymbols(
        cells,
        start,
        (state, position, symbol) ->
            symbols.isNumber(symbol)
                ? step.next(state, position, symbols.number(symbol))
                : Optional.empty(),
        accepted);
  }

  default void sum(Ints cells, int total) {
    weightedSum(cells, cells.map(cell -> 1), total);
  }

  default void equalSums(Ints left, Ints right) {
    Ints cells = Ints.of(IntStream.concat(left.stream(), right.stream()).toArray());
    weightedSum(
        cells,
        Ints.of(IntStream.range(0, cells.size()).map(i -> i < left.size() ? 1 : -1).toArray()),
        0);
  }

  /**
   * Gives all the lists one sum. Stating it for every two, where they are few, lets a search see
   * more.
   */
  default void allEqualSums(List<Ints> lists) {
    int reach = lists.size() <= 6 ? lists.size() : 2;
    for (int i = 0; i < lists.size(); i++) {
      for (int j = Math.max(0, i - reach); j < i; j++) {
        equalSums(lists.get(j), lists.get(i));
      }
    }
  }

  /** Relates each cell to the one that is this many steps further along. */
  default void relateAlong(Ints cells, int steps, PairTest numbers) {
    for (int i = steps; i < cells.size(); i++) {
      relate(cells.get(i - steps), cells.get(i), numbers);
    }
  }

  /** Every two cells of which the second lies this far from the first. */
  default List<Ints> pairsApart(int down, int right) {
    List<Ints> pairs = new ArrayList<>();
    for (int cell = 0; cell < grid().area(); cell++) {
      int other = grid().cells().step(cell, down, right);
      if (other != Cells.OUTSIDE) {
        pairs.add(Ints.of(cell, other));
      }
    }
    return pairs;
  }
}
