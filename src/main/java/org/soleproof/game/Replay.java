package org.soleproof.game;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.FileFaults;

/**
 * A stored strategy, played against every reply.
 *
 * @param claimed the result that the strategy promises
 * @param flaw where it fails, if it does
 */
public record Replay(TwoPlayerGame game, Winner claimed, Optional<String> flaw) {
  /**
   * Reads a strategy and checks it.
   *
   * @param name what to call the file in messages
   */
  public static Replay of(TwoPlayerGame game, Path file, String name, Run run) throws Stopped {
    try (InputStream input = FileFaults.open(file)) {
      return of(game, input, name, run);
    } catch (IOException e) {
      throw FileFaults.unreadable(name, e);
    }
  }

  /** The input is left open. */
  public static Replay of(TwoPlayerGame game, InputStream input, String name, Run run)
      throws IOException, Stopped {
    Referee<?> referee = game.referee();
    StrategyFile strategy = StrategyFile.read(input, name, referee, run);
    return new Replay(
        game, strategy.winner(), StrategyChecker.check(referee, game.parlance(), strategy, run));
  }
}
