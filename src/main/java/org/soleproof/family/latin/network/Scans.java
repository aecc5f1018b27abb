package org.soleproof.family.latin.network;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/** Clues as decision diagrams. */
public final class Scans {
  private static final int MAX_STEPS = 4_000_000;

  private Scans() {}

  /** The diagram of a scan that a puzzle cannot do without. */
  static <S> Mdd required(
      Latin latin, int length, S start, Mdd.Step<S> step, Predicate<S> accepted) {
    return Mdd.of(latin.grid().symbols().count(), length, start, step, accepted, MAX_STEPS)
        .orElseThrow(
            () ->
                latin
                    .place()
                    .error(
                        "a clue of "
                            + length
                            + " cells has more partial results than the limit of "
                            + MAX_STEPS));
  }

  /** The diagram of an equation that a puzzle cannot do without. */
  static Mdd required(Latin latin, LatinConstraint.Equation equation) {
    return required(
        latin,
        equation.cells().size(),
        (long) equation.total(),
        subtracting(equation, latin.grid().symbols()),
        left -> left == 0);
  }

  /** The diagram of an equation, unless making it takes more than so many steps. */
  public static Optional<Mdd> of(LatinConstraint.Equation equation, Symbols symbols, int steps) {
    return Mdd.of(
        symbols.count(),
        equation.cells().size(),
        (long) equation.total(),
        subtracting(equation, symbols),
        left -> left == 0,
        steps);
  }

  /** The state is what the cells still to come must add up to. */
  private static Mdd.Step<Long> subtracting(LatinConstraint.Equation equation, Symbols symbols) {
    Ints weights = equation.weights();
    long lowest = symbols.number(0);
    long highest =
        IntStream.range(0, symbols.count())
            .filter(symbols::isNumber)
            .map(symbols::number)
            .max()
            .orElseThrow();
    long[] least = new long[weights.size() + 1];
    long[] most = new long[weights.size() + 1];
    for (int i = weights.size() - 1; i >= 0; i--) {
      least[i] = least[i + 1] + Math.min(weights.get(i) * lowest, weights.get(i) * highest);
      most[i] = most[i + 1] + Math.max(weights.get(i) * lowest, weights.get(i) * highest);
    }
    return (left, position, symbol) -> {
      if (!symbols.isNumber(symbol)) {
        return Optional.empty();
      }
      long next = left - (long) weights.get(position) * symbols.number(symbol);
      return least[position + 1] <= next && next <= most[position + 1]
          ? Optional.of(next)
          : Optional.empty();
    };
  }
}
