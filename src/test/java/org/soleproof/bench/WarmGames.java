package org.soleproof.bench;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.soleproof.Soleproof;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.family.configuration.ConfigurationPuzzle;
import org.soleproof.family.configuration.game.Game;
import org.soleproof.family.configuration.game.Minimax;
import org.soleproof.game.Analysis;
import org.soleproof.game.Winner;

/**
 * Prints median times in a warm JVM, in seconds and one a line: plain memoised minimax on the first
 * design's game, then the search on each design's. Every search starts with empty tables.
 */
public final class WarmGames {
  private static final int ROUNDS = 5;
  private static final int SEARCHES_A_ROUND = 200;

  private WarmGames() {}

  public static void main(String[] arguments) {
    List<Game> games =
        Stream.of(arguments)
            .map(
                file ->
                    Soleproof.load(Path.of(file))
                        .unwrap(ConfigurationPuzzle.class)
                        .flatMap(ConfigurationPuzzle::game)
                        .orElseThrow())
            .toList();
    if (!Minimax.openings(games.get(0)).equals(search(games.get(0)))) {
      throw new IllegalStateException("the solvers disagree");
    }
    double[][] times = new double[games.size() + 1][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
      times[0][round] = seconds(Minimax::openings, games.get(0), 1);
      for (int i = 0; i < games.size(); i++) {
        times[i + 1][round] = seconds(WarmGames::search, games.get(i), SEARCHES_A_ROUND);
      }
    }
    for (double[] rounds : times) {
      Arrays.sort(rounds);
      System.out.printf(Locale.ROOT, "%.7f%n", rounds[ROUNDS / 2]);
    }
  }

  private static Map<String, Winner> search(Game game) {
    return Analysis.of(game, Backends.AUTO, new Run(1, 1, Optional.empty())).openings();
  }

  private static double seconds(Function<Game, Map<String, Winner>> solver, Game game, int times) {
    long start = System.nanoTime();
    for (int i = 0; i < times; i++) {
      if (solver.apply(game).size() != game.words().size()) {
        throw new IllegalStateException("an opening is undecided");
      }
    }
    return (System.nanoTime() - start) / 1e9 / times;
  }
}
