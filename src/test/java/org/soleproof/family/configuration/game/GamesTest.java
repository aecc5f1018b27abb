package org.soleproof.family.configuration.game;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.RandomDiagrams;
import org.soleproof.family.configuration.ConfigurationPuzzle;
import org.soleproof.game.Analysis;
import org.soleproof.game.Replay;
import org.soleproof.game.StrategyWriter;
import org.soleproof.game.Winner;

class GamesTest {
  private final Run run = new Run(1, 1, Optional.empty());

  private static Game instance(String name) {
    return Soleproof.load(Path.of("instances/configuration", name + ".yaml"))
        .unwrap(ConfigurationPuzzle.class)
        .orElseThrow()
        .game()
        .orElseThrow();
  }

  @ParameterizedTest
  @CsvSource({"auto, 1500, 9", "auto, 150, 12", "sat4j, 600, 9", "choco, 40, 7", "cpsat, 15, 7"})
  void bothSolversAgreeWithMinimax(String backend, int games, int mostWords) {
    var random = new Random(games);
    Set<Set<Winner>> kinds = new HashSet<>();
    for (int round = 0; round < games; round++) {
      Game game =
          GameSample.game(
              random.nextInt(round % 4 == 0 ? 2 : mostWords - 2, mostWords + 1), random);
      Analysis analysis = Analysis.of(game, backend, run);
      assertThat(analysis.openings()).as("%s", game).isEqualTo(Minimax.openings(game));
      kinds.add(Set.copyOf(analysis.openings().values()));
    }
    assertThat(kinds).hasSizeGreaterThan(2);
  }

  @ParameterizedTest
  @CsvSource({
    "pappus, FIRST, DIG ERG MAD MEN NAG RAT RIM TED TIN",
    "obeirne, FIRST, DIM GET RAN",
    "mousetrap, SECOND, ''"
  })
  void thePublishedResultsHold(String name, Winner winner, String openings) {
    for (String backend : List.of("auto", "sat4j", "choco", "cpsat")) {
      Analysis analysis = Analysis.of(instance(name), backend, run);
      assertThat(analysis.winner()).contains(winner);
      assertThat(String.join(" ", analysis.openingsFor(Winner.FIRST))).isEqualTo(openings);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"four-by-four", "plane-of-order-4"})
  void theLargeGamesAreDraws(String name) {
    Game game = instance(name);
    assertThat(Analysis.of(game, "auto", run).openingsFor(Winner.DRAW)).isEqualTo(game.words());
  }

  @ParameterizedTest
  @CsvSource({"auto, 7, time limit", "sat4j, 7, time limit", "auto, 11, limit of 64"})
  void pastALimitTheWinnerIsUnknown(String backend, int order, String reason) {
    var game =
        new Game(
            RandomDiagrams.plane(order),
            new GameRules(GameRules.Win.AVOID_LINE, OptionalInt.empty(), Winner.DRAW));
    Analysis analysis =
        Analysis.of(game, backend, new Run(1, 1, Optional.of(Duration.ofMillis(200))));
    assertThat(analysis.winner()).isEmpty();
    assertThat(analysis.stop().orElseThrow()).contains(reason);
  }

  private Optional<String> replay(Game game, String strategy) throws IOException, Stopped {
    return Replay.of(game, new ByteArrayInputStream(strategy.getBytes(UTF_8)), "strategy", run)
        .flaw();
  }

  @Test
  void aStrategyHoldsAndNoFalseClaimDoes() throws IOException, Stopped {
    var random = new Random(3);
    for (int round = 0; round < 300; round++) {
      Game game = GameSample.game(random.nextInt(2, 10), random);
      Winner winner = Collections.min(Minimax.openings(game).values());
      var strategy = new String(StrategyWriter.write(game, winner, run), UTF_8);
      for (Winner claim : Winner.values()) {
        assertThat(
                replay(
                        game,
                        strategy.replace(
                            "winner: " + winner.keyword(), "winner: " + claim.keyword()))
                    .isEmpty())
            .as("%s claimed in %s", claim, game)
            .isEqualTo(claim == winner);
      }
    }
  }

  @Test
  void aStrategyFailsWithoutAnyOneRowOrWithALosingMove() throws IOException, Stopped {
    Game game = instance("obeirne");
    var strategy = new String(StrategyWriter.write(game, Winner.FIRST, run), UTF_8);
    List<String> rows = strategy.lines().filter(line -> line.matches("[XO.]{9} .*")).toList();
    assertThat(rows).hasSizeGreaterThan(20);
    for (String row : rows) {
      assertThat(replay(game, strategy.replace(row, "")).orElseThrow())
          .contains("no move for First");
    }
    assertThat(replay(game, strategy.replace(rows.get(0), "......... MAT"))).isPresent();
    assertThat(
            replay(
                    game,
                    strategy.replace(
                        rows.get(1), rows.get(1).substring(0, 10) + rows.get(0).substring(10)))
                .orElseThrow())
        .contains("which is taken");
  }
}
