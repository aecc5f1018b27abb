package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.UndecidedException;
import org.soleproof.result.Verdict;

class PlayApiTest {
  private static final Options OPTIONS = Options.defaults();
  private static final Options HASTY = OPTIONS.withTimeout(Duration.ofNanos(1));

  private static Design load(String name) {
    return Soleproof.load(Path.of("instances", name + ".yaml"));
  }

  @Test
  void theChineseRingsTake341Moves() {
    Design rings = load("sequential/chinese-rings");
    MoveAnalysis analysis = rings.moves(OPTIONS);
    assertThat(analysis.moves().orElseThrow())
        .hasSize(341)
        .isEqualTo(rings.movesOf(analysis.verdict().solutions().get(0)));
    assertThat(analysis.shortestSolutions()).contains(BigInteger.ONE);
    assertThat(analysis.complete()).isTrue();
    assertThat(analysis.states()).isEqualTo(512);
    assertThat(rings.levelOf(analysis.verdict().solutions().get(0))).isEmpty();
  }

  @Test
  void aSearchOverMovesThatIsStoppedClaimsNothing() {
    MoveAnalysis analysis = load("sliding/klotski").moves(HASTY);
    assertThat(analysis.verdict()).isInstanceOf(Verdict.Unknown.class);
    assertThat(analysis.shortestSolutions()).isEmpty();
    assertThat(analysis.complete()).isFalse();
  }

  @Test
  void anAssemblyHasItsLevel() {
    Design burr = load("packing/six-piece-burr");
    Solution apart = burr.check(OPTIONS.withTakeApart()).solutions().get(0);
    assertThat(burr.levelOf(apart).orElseThrow()).startsWith("3");
    assertThat(burr.movesOf(apart)).hasSizeGreaterThan(3);
    assertThat(burr.levelOf(burr.check().solutions().get(0))).isEmpty();
  }

  @Test
  void theSecondPlayerWinsMousetrapByAStrategyThatHolds(@TempDir Path folder) throws IOException {
    Design mousetrap = load("configuration/mousetrap");
    GameAnalysis game = mousetrap.game(OPTIONS);
    assertThat(game.winner()).contains("second");
    assertThat(game.openings()).hasSize(9).containsEntry("DAM", "second");
    assertThat(game.winningOpenings()).isEmpty();
    assertThat(game.whyIncomplete()).isEmpty();
    String strategy = game.strategy(OPTIONS);
    Path file = Files.writeString(folder.resolve("strategy"), strategy);
    assertThat(mousetrap.strategyFlaw(file, OPTIONS)).isEmpty();
    Files.writeString(file, strategy.replace("winner: second", "winner: first"));
    assertThat(mousetrap.strategyFlaw(file, OPTIONS)).isPresent();
  }

  @Test
  void aGameThatIsStoppedHasNoWinnerAndNoStrategy() {
    GameAnalysis game = load("configuration/mousetrap").game(HASTY);
    assertThat(game.winner()).isEmpty();
    assertThat(game.whyIncomplete()).isPresent();
    assertThatThrownBy(() -> game.strategy(OPTIONS)).isInstanceOf(UndecidedException.class);
  }

  @Test
  void anotherFamilyIsRefusedWithItsFile() {
    Design soma = load("packing/soma");
    assertThatThrownBy(() -> soma.moves(OPTIONS)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> soma.game(OPTIONS))
        .isInstanceOfSatisfying(
            BadInputException.class,
            refusal -> assertThat(refusal.file().orElseThrow()).endsWith("soma.yaml"));
  }
}
