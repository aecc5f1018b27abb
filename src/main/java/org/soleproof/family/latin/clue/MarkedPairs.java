package org.soleproof.family.latin.clue;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/**
 * Tells which clues mark their two cells for an {@code all-given}: those that imply its condition.
 */
final class MarkedPairs implements Predicate<Clue> {
  private final Symbols symbols;
  private final Condition condition;

  /** By a mark without its place. */
  private final Map<Clue, Boolean> known = new HashMap<>();

  MarkedPairs(Symbols symbols, Condition condition) {
    this.symbols = symbols;
    this.condition = condition;
  }

  @Override
  public boolean test(Clue mark) {
    return mark.cells().size() == 2
        && known.computeIfAbsent(
            new Clue(mark.kind(), 0, Ints.EMPTY, Ints.EMPTY, mark.values(), mark.condition()),
            this::implies);
  }

  private boolean implies(Clue mark) {
    if (asCondition(mark).map(Condition::text).equals(Optional.of(condition.text()))) {
      return true;
    }
    boolean possible = false;
    for (int high = 0; high < symbols.count() && symbols.isNumber(high); high++) {
      // Neighbours share a row or a column, so they are equal only where symbols repeat.
      for (int low = 0; low < high + (symbols.copies(high) > 1 ? 1 : 0); low++) {
        if (allows(mark, symbols.number(low), symbols.number(high))) {
          if (!Neighbours.meets(condition, symbols.number(low), symbols.number(high))) {
            return false;
          }
          possible = true;
        }
      }
    }
    return possible;
  }

  private static boolean allows(Clue mark, int low, int high) {
    return switch (mark.kind()) {
      case RATIO -> (long) low * mark.value() == high || (long) high * mark.value() == low;
      case PRODUCT -> (long) low * high == mark.value();
      case KILLER -> !mark.values().isEmpty() && low != high && low + high == mark.value();
      default -> asCondition(mark).filter(said -> Neighbours.meets(said, low, high)).isPresent();
    };
  }

  private static Optional<Condition> asCondition(Clue mark) {
    return switch (mark.kind()) {
      case NEIGHBOURS -> mark.condition();
      case DIFFERENCE, XV, SUM ->
          Optional.of(new Condition(mark.kind() != Kind.DIFFERENCE, 0, mark.value(), false));
      default -> Optional.empty();
    };
  }
}
