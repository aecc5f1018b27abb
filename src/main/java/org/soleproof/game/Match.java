package org.soleproof.game;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** One game in progress under its referee, with the search to value it and to move in it. */
public final class Match<P> {
  private final Referee<P> referee;
  private final GameSpace space;
  private final GameSearch search;
  private P position;

  private Match(Referee<P> referee, GameSpace space) {
    this.referee = referee;
    this.space = space;
    search = new GameSearch(space);
    position = referee.start();
  }

  public static Match<?> of(TwoPlayerGame game, Run run) throws Stopped {
    return new Match<>(game.referee(), game.space(run));
  }

  public Winner mover() {
    return referee.mover(position);
  }

  /** How the game ended, once it has. */
  public Optional<Winner> result() {
    return referee.result(position);
  }

  public List<String> moves() {
    return referee.moves(position);
  }

  public List<String> show() {
    return referee.show(position);
  }

  /** How it will end if both play their best from here. */
  public Winner value(Run run) throws Stopped {
    return search.value(run);
  }

  /** The move that a strategy file would give. */
  public String bestMove(Run run) throws Stopped {
    return space.name(search.moveFor(value(run), run));
  }

  /** Makes one of the {@link #moves}. */
  public void play(String move) {
    position = referee.after(position, move).orElseThrow();
    space.play(
        Arrays.stream(space.legal())
            .filter(each -> space.name(each).equals(move))
            .findFirst()
            .orElseThrow());
  }
}
