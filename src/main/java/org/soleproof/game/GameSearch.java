package org.soleproof.game;

import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Values and best moves of a space's position, by search. A game that can be drawn is two duels: a
 * player wins it who wins the duel whose draws go to the other. Once it has been stopped, the space
 * is in no known position.
 */
final class GameSearch {
  private final GameSpace space;
  private final Duel drawsToSecond;
  private final Duel drawsToFirst;

  GameSearch(GameSpace space) {
    this.space = space;
    drawsToSecond = new Duel(space, Winner.SECOND);
    drawsToFirst = space.canBeDrawn() ? new Duel(space, Winner.FIRST) : drawsToSecond;
  }

  Winner value(Run run) throws Stopped {
    if (gets(Winner.FIRST, Winner.FIRST, run)) {
      return Winner.FIRST;
    }
    return space.canBeDrawn() && gets(Winner.FIRST, Winner.DRAW, run) ? Winner.DRAW : Winner.SECOND;
  }

  /**
   * A move after which the mover still gets the goal or better, in a position that is not over and
   * where that can be had.
   */
  int moveFor(Winner goal, Run run) throws Stopped {
    Winner mover = space.mover();
    int[] ranking = duel(mover, goal).ranking();
    for (boolean atOnce : new boolean[] {true, false}) {
      for (int move : ranking) {
        space.play(move);
        Optional<Winner> result = space.result();
        // A player who is lost anyway still does not end the game early.
        boolean good =
            atOnce
                ? result.equals(Optional.of(mover))
                : goal == mover.opponent() ? result.isEmpty() : gets(mover, goal, run);
        space.undo(move);
        if (good) {
          return move;
        }
      }
    }
    if (goal != mover.opponent()) {
      throw new IllegalStateException("the search found no move that keeps a position's value");
    }
    return ranking[0];
  }

  /** Whether the player can force the goal, which is their win or at least a draw. */
  private boolean gets(Winner player, Winner goal, Run run) throws Stopped {
    Optional<Winner> result = space.result();
    if (result.isPresent()) {
      return result.get() == player || result.get() == goal;
    }
    return duel(player, goal).winner(run) == player;
  }

  private Duel duel(Winner player, Winner goal) {
    return (player == Winner.FIRST) == (goal == player) ? drawsToSecond : drawsToFirst;
  }
}
