package org.soleproof.family.latin.network;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.PairTest;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/** Turns what a clue says of one square into constraints. */
record NetworkTerms(Latin latin, int square, Consumer<LatinConstraint> parts) implements ClueTerms {
  @Override
  public LatinGrid grid() {
    return latin.grid();
  }

  @Override
  public void allowSymbols(int cell, Ints symbols) {
    parts.accept(
        new LatinConstraint.Allowed(
            placed(cell), symbols.stream().map(symbol -> 1 << symbol).reduce(0, (a, b) -> a | b)));
  }

  @Override
  public void allow(int cell, IntPredicate number) {
    Symbols symbols = grid().symbols();
    parts.accept(
        new LatinConstraint.Allowed(
            placed(cell),
            setOf(symbol -> symbols.isNumber(symbol) && number.test(symbols.number(symbol)))));
  }

  @Override
  public void relate(int first, int second, PairTest numbers) {
    relateSymbols(first, second, (a, b) -> passes(a, b, numbers));
  }

  @Override
  public void forbid(int first, int second, PairTest numbers) {
    relateSymbols(first, second, (a, b) -> !passes(a, b, numbers));
  }

  @Override
  public void same(int first, int second) {
    relateSymbols(first, second, (a, b) -> a == b);
  }

  @Override
  public void distinct(Ints cells) {
    parts.accept(new LatinConstraint.Distinct(cells.map(this::placed)));
  }

  @Override
  public void house(Ints cells) {
    parts.accept(new LatinConstraint.House(cells.map(this::placed)));
  }

  @Override
  public void weightedSum(Ints cells, Ints weights, int total) {
    Map<Integer, Integer> merged = new LinkedHashMap<>();
    for (int i = 0; i < cells.size(); i++) {
      merged.merge(placed(cells.get(i)), weights.get(i), Integer::sum);
    }
    parts.accept(
        new LatinConstraint.Equation(
            Ints.copyOf(merged.keySet()), Ints.copyOf(merged.values()), total));
  }

  @Override
  public <S> void scanSymbols(Ints cells, S start, Mdd.Step<S> step, Predicate<S> accepted) {
    parts.accept(
        new LatinConstraint.MddPath(
            cells.map(this::placed),
            () -> Scans.required(latin, cells.size(), start, step, accepted)));
  }

  private boolean passes(int a, int b, PairTest numbers) {
    Symbols symbols = grid().symbols();
    return symbols.isNumber(a)
        && symbols.isNumber(b)
        && numbers.test(symbols.number(a), symbols.number(b));
  }

  private void relateSymbols(int first, int second, PairTest test) {
    if (first == second) {
      parts.accept(new LatinConstraint.Allowed(placed(first), setOf(a -> test.test(a, a))));
    } else {
      int[] allowed = new int[grid().symbols().count()];
      Arrays.setAll(allowed, a -> setOf(b -> test.test(a, b)));
      parts.accept(new LatinConstraint.Relation(placed(first), placed(second), Ints.of(allowed)));
    }
  }

  private int setOf(IntPredicate wanted) {
    int set = 0;
    for (int symbol = 0; symbol < grid().symbols().count(); symbol++) {
      set |= wanted.test(symbol) ? 1 << symbol : 0;
    }
    return set;
  }

  private int placed(int cell) {
    return square * grid().area() + cell;
  }
}
