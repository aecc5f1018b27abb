package org.soleproof.game;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.GameAnalysis;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.cli.Outcome;

class OtherGamesTest {
  @TempDir Path folder;

  private static GameAnalysis game(String text) {
    return Soleproof.parse(text).game(Options.defaults());
  }

  @Test
  void aStrategyHoldsAndNoFalseClaimDoes() throws IOException {
    var random = new Random(4);
    for (int round = 0; round < 60; round++) {
      String text =
          (round % 2 == 0 ? RefereedGames.heaps(random) : RefereedGames.layingOrDots(random))
              .text();
      GameAnalysis analysis = game(text);
      String strategy = analysis.strategy(Options.defaults());
      for (Winner claim : Winner.values()) {
        Path file =
            Files.writeString(
                folder.resolve("strategy"),
                strategy.replaceFirst("winner: \\w+", "winner: " + claim.keyword()));
        int status = Outcome.run(text, false, "game", "-", "--replay", file.toString()).status();
        assertThat(status)
            .as("%s in %s", claim, text)
            .isEqualTo(analysis.winner().orElseThrow().equals(claim.keyword()) ? 0 : 1);
      }
    }
  }

  @Test
  void grundysGameHasItsKnownValues() {
    assertThat(
            IntStream.rangeClosed(0, 20)
                .map(
                    size ->
                        game("{family: heaps, take: split, heaps: [" + size + "]}")
                            .grundy()
                            .orElseThrow()))
        .containsExactly(0, 0, 0, 1, 0, 2, 1, 0, 2, 1, 0, 2, 1, 3, 2, 1, 3, 2, 4, 3, 0);
  }

  @ParameterizedTest
  @CsvSource({"2x1, draw", "2x2, first", "3x2, second"})
  void dotsAndBoxesHasItsKnownWinners(String board, String winner) {
    assertThat(game("{family: dots-and-boxes, board: " + board + "}").winner()).contains(winner);
  }

  @Test
  void nimIsPlayedAtTheTerminal() {
    Outcome outcome =
        Outcome.run(
            "9:-1\n2:-4\n3:-1\n1:-1\nquit\n", false, "game", "instances/games/nim.yaml", "--play");
    assertThat(outcome.out())
        .contains("Soleproof plays 1:-2.", "That is not one of the moves", "Heap 1: 1");
  }

  @Test
  void aGameSurvivesAnExportAndHasNoSolutions() {
    assertThat(
            Outcome.run("", false, "export", "instances/games/squint.yaml", "--to", "design").out())
        .contains("game: {win: last-move, start: corner, contact: corner}");
    assertThat(Outcome.run("", false, "check", "instances/games/nim.yaml").err())
        .contains("use the command game");
  }
}
