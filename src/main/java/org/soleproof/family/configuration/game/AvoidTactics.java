package org.soleproof.family.configuration.game;

import java.util.Arrays;
import org.soleproof.diagram.Diagram;

/** For games in which owning a line loses. */
final class AvoidTactics extends Tactics {
  // Of the last scan: the free words that would complete a line, and those that could come to.
  private long fatal;
  private long risky;

  AvoidTactics(Diagram board) {
    super(board);
  }

  @Override
  int plan(long mine, long theirs, int left, boolean favoured, int[] moves) {
    long free = everyWord & ~(mine | theirs);
    Arrays.fill(appeal, 0);
    scan(mine, theirs, (left + 1) / 2);
    long playable = free & ~fatal;
    if (playable == 0) {
      return LOST;
    }
    if (favoured && survives(free, left)) {
      return WON;
    }
    // A word that the opponent must avoid is best left to be played later, or to them.
    scan(theirs, mine, left / 2);
    if (!favoured && survives(free, left / 2 * 2)) {
      return LOST;
    }
    return left > 1 && (free & ~fatal) == 0 ? WON : order(playable, moves);
  }

  /**
   * Whether the player last scanned has harmless words enough, even if each of so many moves takes
   * one.
   */
  private boolean survives(long free, int moves) {
    return risky == 0 || Long.bitCount(free & ~risky) >= moves;
  }

  private void scan(long own, long other, int movesLeft) {
    fatal = 0;
    risky = 0;
    for (long line : lines) {
      long missing = line & ~own;
      int count = Long.bitCount(missing);
      if ((missing & other) == 0 && count <= movesLeft) {
        fatal |= count == 1 ? missing : 0;
        risky |= missing;
        addAppeal(missing, -weight(count));
      }
    }
  }
}
