package org.soleproof.family.configuration.game;

import java.util.HashMap;
import java.util.Map;
import org.soleproof.game.Winner;

/**
 * Plain memoised minimax, straight from the rules: the oracle of the tests and the benchmark's
 * yardstick.
 */
public final class Minimax {
  private final int size;
  private final long[] lines;
  private final GameRules rules;
  private final Map<Long, Winner> known = new HashMap<>();

  private Minimax(Game game) {
    size = game.words().size();
    lines = game.board().lineMasks();
    rules = game.rules();
  }

  /** The value of each opening, for a game of at most 31 words. */
  public static Map<String, Winner> openings(Game game) {
    var minimax = new Minimax(game);
    Map<String, Winner> values = new HashMap<>();
    for (int word = 0; word < minimax.size; word++) {
      values.put(game.words().get(word), minimax.value(1L << word, 0));
    }
    return values;
  }

  private Winner value(long first, long second) {
    // An odd multiplier keeps keys distinct, and spreads those that Long's hash would fold
    // together.
    long key = (first << size | second) * 0x9E3779B97F4A7C15L;
    Winner value = known.get(key);
    if (value == null) {
      value = evaluate(first, second);
      known.put(key, value);
    }
    return value;
  }

  private Winner evaluate(long first, long second) {
    boolean avoid = rules.win() == GameRules.Win.AVOID_LINE;
    boolean breaker = rules.win() == GameRules.Win.MAKER_BREAKER;
    for (long line : lines) {
      if ((first & line) == line) {
        return avoid ? Winner.SECOND : Winner.FIRST;
      }
      if ((second & line) == line && !breaker) {
        return avoid ? Winner.FIRST : Winner.SECOND;
      }
    }
    if (Long.bitCount(first | second) == size
        || Long.bitCount(second) == rules.tokens().orElse(size)) {
      return breaker ? Winner.SECOND : rules.draw();
    }
    boolean firstMoves = Long.bitCount(first) == Long.bitCount(second);
    Winner wanted = firstMoves ? Winner.FIRST : Winner.SECOND;
    Winner best = wanted.opponent();
    for (long word = 1; word < 1L << size && best != wanted; word <<= 1) {
      if (((first | second) & word) == 0) {
        Winner value = firstMoves ? value(first | word, second) : value(first, second | word);
        best = value == wanted.opponent() ? best : value;
      }
    }
    return best;
  }
}
