package org.soleproof.game;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.picture.Printable;

/** Writes what the winner plays in every position that can arise, or for a draw what both do. */
public final class StrategyWriter<P> {

  private final Referee<P> referee;
  private final GameSpace space;
  private final GameSearch search;
  private final Winner winner;
  private final Run run;
  private final Set<String> followed = new HashSet<>();
  private final StringBuilder text = new StringBuilder();
  private int rows;

  private StrategyWriter(Referee<P> referee, GameSpace space, Winner winner, Run run) {
    this.referee = referee;
    this.space = space;
    this.winner = winner;
    this.run = run;
    search = new GameSearch(space);
  }

  /** The strategy file for a game of known value. It has passed {@link StrategyChecker}. */
  public static byte[] write(TwoPlayerGame game, Winner winner, Run run) throws Stopped {
    byte[] file =
        new StrategyWriter<>(game.referee(), game.space(run), winner, run)
            .text(game.inWords())
            .getBytes(StandardCharsets.UTF_8);
    try {
      Optional<String> flaw =
          Replay.of(game, new ByteArrayInputStream(file), "the strategy", run).flaw();
      if (flaw.isPresent()) {
        throw new IllegalStateException("the search's strategy fails: " + flaw.get());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file;
  }

  private String text(String rules) throws Stopped {
    text.append(StrategyFile.FORMAT).append(' ').append(StrategyFile.VERSION).append('\n');
    text.append("# ")
        .append(Printable.of(rules))
        .append("\n# ")
        .append(referee.legend())
        .append('\n');
    if (!referee.heading().isEmpty()) {
      text.append(String.join(" ", referee.heading())).append('\n');
    }
    text.append("winner: ").append(winner.keyword()).append('\n');
    for (Winner player :
        winner == Winner.DRAW ? List.of(Winner.FIRST, Winner.SECOND) : List.of(winner)) {
      followed.clear();
      follow(player, referee.start(), 0);
    }
    return text.toString();
  }

  private void follow(Winner player, P position, int depth) throws Stopped {
    run.checkpoint();
    String written = referee.write(position);
    if (space.result().isPresent()
        || referee.isSafe(position, player, winner)
        || !followed.add(written)) {
      return;
    }
    TwoPlayerGame.requireShort(depth);
    boolean own = space.mover() == player;
    for (int move : own ? new int[] {search.moveFor(winner, run)} : space.legal()) {
      String name = space.name(move);
      if (own) {
        if (++rows > StrategyFile.MAX_ROWS) {
          throw new Stopped(
              "the strategy has more positions than the limit of " + StrategyFile.MAX_ROWS);
        }
        text.append(written).append(' ').append(name).append('\n');
      }
      space.play(move);
      follow(
          player,
          referee
              .after(position, name)
              .orElseThrow(
                  () ->
                      new IllegalStateException("the referee forbids " + name + " in " + written)),
          depth + 1);
      space.undo(move);
    }
  }
}
