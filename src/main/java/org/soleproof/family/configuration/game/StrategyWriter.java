package org.soleproof.family.configuration.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** Writes what the winner plays in every position that can arise, or for a draw what both do. */
public final class StrategyWriter {
  private final Game game;
  private final Winner winner;
  private final Run run;
  private final Referee referee;
  private final GameSearch search;
  private final Set<GamePosition> written = new HashSet<>();
  private final StringBuilder text = new StringBuilder();
  private int rows;

  private StrategyWriter(Game game, Winner winner, Run run) throws Stopped {
    this.game = game;
    this.winner = winner;
    this.run = run;
    search = new GameSearch(game, run);
    referee = new Referee(game);
  }

  /** The strategy file for a game of known value. It has passed {@link StrategyChecker}. */
  public static byte[] write(Game game, Winner winner, Run run) throws Stopped {
    byte[] file = new StrategyWriter(game, winner, run).text().getBytes(UTF_8);
    try {
      Optional<String> flaw =
          StrategyChecker.check(
              game,
              StrategyFile.read(new ByteArrayInputStream(file), "the strategy", game.words(), run),
              run);
      if (flaw.isPresent()) {
        throw new IllegalStateException("the search's strategy fails: " + flaw.get());
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return file;
  }

  private String text() throws Stopped {
    text.append(StrategyFile.FORMAT).append(' ').append(StrategyFile.VERSION).append('\n');
    text.append("# ").append(game.rules().inWords()).append('\n');
    text.append(
        "# Each row has a position, with X on First's words and O on Second's, and the word to claim.\n");
    text.append("words: ").append(String.join(" ", game.words())).append('\n');
    text.append("winner: ").append(winner.keyword()).append('\n');
    for (Winner player :
        winner == Winner.DRAW ? List.of(Winner.FIRST, Winner.SECOND) : List.of(winner)) {
      written.clear();
      follow(player, GamePosition.START);
    }
    return text.toString();
  }

  private void follow(Winner player, GamePosition position) throws Stopped {
    if (written.contains(position)
        || referee.result(position).isPresent()
        || (game.whenMovesRunOut() == winner
            && !referee.mayWinByLine(position, player.opponent()))) {
      return;
    }
    if (position.mover() == player) {
      written.add(position);
      int word = search.moveFor(winner, position, run);
      row(position, word);
      follow(player, position.after(word));
      return;
    }
    for (int word = 0; word < game.words().size(); word++) {
      if (position.isFree(word)) {
        follow(player, position.after(word));
      }
    }
  }

  private void row(GamePosition position, int move) throws Stopped {
    run.checkpoint();
    if (++rows > StrategyFile.MAX_ROWS) {
      throw new Stopped(
          "the strategy has more positions than the limit of " + StrategyFile.MAX_ROWS);
    }
    for (int word = 0; word < game.words().size(); word++) {
      text.append(position.isFree(word) ? '.' : (position.first() >>> word & 1) == 1 ? 'X' : 'O');
    }
    text.append(' ').append(game.words().get(move)).append('\n');
  }
}
