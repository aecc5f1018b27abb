package org.soleproof.family.configuration.game;

import org.soleproof.diagram.Diagram;
import org.soleproof.game.GameSpace;

/** What can be seen in a position without search, in a game whose draws go to one player. */
abstract class Tactics {
  static final int WON = GameSpace.WON;
  static final int LOST = GameSpace.LOST;
  private static final int PRECISION = 40;

  /** The weight of a complete line. Each missing word halves it. */
  static final long WHOLE = 1L << PRECISION;

  final long[] lines;
  final long everyWord;

  /** How much the mover would like each word, as of the last {@link #plan}. */
  final long[] appeal;

  Tactics(Diagram board) {
    lines = board.lineMasks();
    everyWord = -1L >>> (Long.SIZE - board.size());
    appeal = new long[board.size()];
  }

  /**
   * Looks at a position in which the mover has a move left.
   *
   * @param left how many moves both have left together
   * @param favoured whether a draw goes to the mover
   * @param moves receives the moves that are worth trying, the likeliest first; none ends the game
   *     by a line
   * @return how many those are, or {@link #WON} or {@link #LOST} for the mover
   */
  abstract int plan(long mine, long theirs, int left, boolean favoured, int[] moves);

  /** Rounded up, so that sums of weights are upper bounds. */
  static long weight(int missing) {
    return 1L << Math.max(0, PRECISION - missing);
  }

  final void addAppeal(long words, long amount) {
    for (long rest = words; rest != 0; rest &= rest - 1) {
      appeal[Long.numberOfTrailingZeros(rest)] += amount;
    }
  }

  /** Lists the words by falling appeal, and says how many they are. */
  final int order(long words, int[] moves) {
    int count = 0;
    for (long rest = words; rest != 0; rest &= rest - 1) {
      int word = Long.numberOfTrailingZeros(rest);
      int at = count++;
      for (; at > 0 && appeal[moves[at - 1]] < appeal[word]; at--) {
        moves[at] = moves[at - 1];
      }
      moves[at] = word;
    }
    return count;
  }
}
