package org.soleproof.family.configuration.game;

import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Values and best moves by search. A game that can be drawn is two duels: a player wins it who wins
 * the duel whose draws go to the other.
 */
final class GameSearch {
  private final Referee referee;
  private final Duel drawsToSecond;
  private final Duel drawsToFirst;
  private final boolean canBeDrawn;

  GameSearch(Game game, Run run) throws Stopped {
    game.requireWithinLimit();
    referee = new Referee(game);
    var form = new StandardForm(game.board(), run);
    Winner awarded = game.whenMovesRunOut();
    canBeDrawn = awarded == Winner.DRAW;
    drawsToSecond = new Duel(game, canBeDrawn ? Winner.SECOND : awarded, form);
    drawsToFirst = canBeDrawn ? new Duel(game, Winner.FIRST, form) : drawsToSecond;
  }

  Winner value(GamePosition position, Run run) throws Stopped {
    if (gets(Winner.FIRST, Winner.FIRST, position, run)) {
      return Winner.FIRST;
    }
    return canBeDrawn && gets(Winner.FIRST, Winner.DRAW, position, run)
        ? Winner.DRAW
        : Winner.SECOND;
  }

  /**
   * A move after which the mover still gets the goal or better, in a position that is not over and
   * where that can be had.
   */
  int moveFor(Winner goal, GamePosition position, Run run) throws Stopped {
    Winner mover = position.mover();
    int[] ranking = duel(mover, goal).ranking(position);
    boolean atOnce = referee.canWinAtOnce(position);
    for (int word : ranking) {
      GamePosition next = position.after(word);
      Optional<Winner> result = referee.result(next);
      // A player who is lost anyway still does not end the game early.
      if (atOnce
          ? result.equals(Optional.of(mover))
          : goal == mover.opponent() ? result.isEmpty() : gets(mover, goal, next, run)) {
        return word;
      }
    }
    if (goal != mover.opponent()) {
      throw new IllegalStateException("the search found no move that keeps a position's value");
    }
    return ranking[0];
  }

  /** Whether the player can force the goal, which is their win or at least a draw. */
  private boolean gets(Winner player, Winner goal, GamePosition position, Run run) throws Stopped {
    Optional<Winner> result = referee.result(position);
    if (result.isPresent()) {
      return result.get() == player || result.get() == goal;
    }
    return duel(player, goal).winner(position, run) == player;
  }

  private Duel duel(Winner player, Winner goal) {
    return (player == Winner.FIRST) == (goal == player) ? drawsToSecond : drawsToFirst;
  }
}
