package org.soleproof.family.configuration.game;

import org.jspecify.annotations.Nullable;
import org.soleproof.game.Winner;

/** The words that each player has claimed, as bits. */
record GamePosition(long first, long second) {
  static final GamePosition START = new GamePosition(0, 0);

  int claimed() {
    return Long.bitCount(first | second);
  }

  Winner mover() {
    return Winner.toMove(claimed());
  }

  long of(Winner player) {
    return player == Winner.FIRST ? first : second;
  }

  boolean isFree(int word) {
    return ((first | second) >>> word & 1) == 0;
  }

  GamePosition after(int word) {
    return mover() == Winner.FIRST
        ? new GamePosition(first | 1L << word, second)
        : new GamePosition(first, second | 1L << word);
  }

  // A record's own hash multiplies by 31, under which sets of bits collide in droves.
  @Override
  public int hashCode() {
    return Long.hashCode((first * 0x9E3779B97F4A7C15L + second) * 0xBF58476D1CE4E5B9L);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof GamePosition that && first == that.first && second == that.second;
  }
}
