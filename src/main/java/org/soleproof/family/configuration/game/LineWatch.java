package org.soleproof.family.configuration.game;

import java.util.Optional;
import org.soleproof.game.Winner;

/** Tells from the rules alone when a game is over. */
final class LineWatch {
  private final Game game;
  private final long[] lines;
  private final int length;

  LineWatch(Game game) {
    this.game = game;
    lines = game.board().lineMasks();
    length = game.length();
  }

  /** The result, if the last move ended the game. */
  Optional<Winner> result(GamePosition position) {
    Winner last = position.mover().opponent();
    Optional<Winner> byLine = game.whenLineOwnedBy(last);
    if (byLine.isPresent() && hasLineWithin(position, last, 0)) {
      return byLine;
    }
    return position.claimed() == length ? Optional.of(game.whenMovesRunOut()) : Optional.empty();
  }

  /** Whether the player to move can win with this very move. */
  boolean canWinAtOnce(GamePosition position) {
    Winner mover = position.mover();
    return game.whenLineOwnedBy(mover).equals(Optional.of(mover))
        && hasLineWithin(position, mover, 1);
  }

  /** Whether some way of playing on ends with a line that makes this player the winner. */
  boolean mayWinByLine(GamePosition position, Winner player) {
    Winner owner = game.rules().win() == GameRules.Win.AVOID_LINE ? player.opponent() : player;
    int movesLeft = (length - position.claimed() + (owner == position.mover() ? 1 : 0)) / 2;
    return game.whenLineOwnedBy(owner).isPresent() && hasLineWithin(position, owner, movesLeft);
  }

  private boolean hasLineWithin(GamePosition position, Winner owner, int moves) {
    long own = position.of(owner);
    long other = position.of(owner.opponent());
    for (long line : lines) {
      if ((line & other) == 0 && Long.bitCount(line & ~own) <= moves) {
        return true;
      }
    }
    return false;
  }
}
