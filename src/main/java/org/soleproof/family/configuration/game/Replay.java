package org.soleproof.family.configuration.game;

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
public record Replay(Game game, Winner claimed, Optional<String> flaw) {
  /**
   * Reads a strategy and checks it.
   *
   * @param name what to call the file in messages
   */
  public static Replay of(Game game, Path file, String name, Run run) throws Stopped {
    StrategyFile strategy;
    try (InputStream input = FileFaults.open(file)) {
      strategy = StrategyFile.read(input, name, game.words(), run);
    } catch (IOException e) {
      throw FileFaults.unreadable(name, e);
    }
    return new Replay(game, strategy.winner(), StrategyChecker.check(game, strategy, run));
  }
}
