package org.soleproof;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.game.Analysis;
import org.soleproof.game.Replay;
import org.soleproof.game.TwoPlayerGame;
import org.soleproof.game.Winner;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;

/**
 * Who wins a design's game, when both play their best. A result is {@code first}, {@code second} or
 * {@code draw}.
 */
public final class GameAnalysis {
  private final Instance design;
  private final Analysis analysis;

  private GameAnalysis(Instance design, Analysis analysis) {
    this.design = design;
    this.analysis = analysis;
  }

  static GameAnalysis of(Instance design, Settings settings) {
    try {
      return new GameAnalysis(
          design, Analysis.of(gameOf(design), settings.backend(), settings.newRun()));
    } catch (BackendUnavailableException e) {
      throw design.refusal(e.reason());
    }
  }

  static Optional<String> flaw(Instance design, Path strategy, Settings settings) {
    TwoPlayerGame game = gameOf(design);
    Run run = settings.newRun();
    return design.finish(
        run,
        "the strategy is not replayed",
        () -> Replay.of(game, strategy, strategy.toString(), run).flaw());
  }

  private static TwoPlayerGame gameOf(Instance design) {
    return design.as(TwoPlayerGame.class).orElseThrow(() -> design.refusal(TwoPlayerGame.MISSING));
  }

  /** The result, if it is known. One winning opening settles it, even if others are undecided. */
  public Optional<String> winner() {
    return analysis.winner().map(Winner::keyword);
  }

  /** The result after each opening that was decided, in the design's order. */
  public Map<String, String> openings() {
    Map<String, String> results = new LinkedHashMap<>();
    for (String word : analysis.names()) {
      Winner result = analysis.openings().get(word);
      if (result != null) {
        results.put(word, result.keyword());
      }
    }
    return Collections.unmodifiableMap(results);
  }

  /** The openings that are known to win for the first player. */
  public List<String> winningOpenings() {
    return analysis.openingsFor(Winner.FIRST);
  }

  /** The Grundy value of the start, for heaps in normal play. */
  public OptionalInt grundy() {
    return analysis.grundy();
  }

  /** Why some openings are undecided. It is empty if all are decided. */
  public Optional<String> whyIncomplete() {
    return analysis.stop();
  }

  /**
   * The text of a file with the winner's strategy, or for a draw with both players'. It has been
   * replayed against every reply.
   *
   * @throws org.soleproof.result.UndecidedException if the winner is unknown, or a limit is reached
   */
  public String strategy(Options options) {
    Run run = options.settings().newRun();
    return new String(
        design.finish(run, "there is no strategy", () -> analysis.strategy(run)), UTF_8);
  }
}
