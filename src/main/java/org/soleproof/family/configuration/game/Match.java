package org.soleproof.family.configuration.game;

import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** One game in progress, with the search to value it and to move in it. */
public final class Match {
  private final Game game;
  private final GameSearch search;
  private final Referee referee;
  private GamePosition position = GamePosition.START;

  public Match(Game game, Run run) throws Stopped {
    this.game = game;
    search = new GameSearch(game, run);
    referee = new Referee(game);
  }

  public Winner mover() {
    return position.mover();
  }

  /** How the game ended, once it has. */
  public Optional<Winner> result() {
    return referee.result(position);
  }

  /** How it will end if both play their best from here. */
  public Winner value(Run run) throws Stopped {
    return search.value(position, run);
  }

  public Optional<Winner> owner(int word) {
    return position.isFree(word)
        ? Optional.empty()
        : Optional.of((position.first() >>> word & 1) == 1 ? Winner.FIRST : Winner.SECOND);
  }

  /** The move that a strategy file would give. */
  public int bestMove(Run run) throws Stopped {
    return search.moveFor(value(run), position, run);
  }

  /** Gives a free word to the mover. */
  public void claim(int word) {
    if (!position.isFree(word) || result().isPresent()) {
      throw new IllegalArgumentException(game.words().get(word) + " cannot be claimed");
    }
    position = position.after(word);
  }
}
