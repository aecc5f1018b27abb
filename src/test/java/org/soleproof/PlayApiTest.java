package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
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

  @ParameterizedTest
  @ValueSource(strings = {"A front out", "A sideways 1", "A up-left 1"})
  void movesThatDoNotHoldHaveNoLevel(String move) {
    Design burr = load("packing/six-piece-burr");
    Solution apart = burr.check(OPTIONS.withTakeApart()).solutions().get(0);
    var claimed = new Solution(apart.grid(), apart.labels(), Map.of("moves", List.of(move)));
    assertThat(burr.violation(claimed)).isPresent();
    assertThatThrownBy(() -> burr.levelOf(claimed)).isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> burr.movesOf(claimed)).isInstanceOf(BadInputException.class);
  }

  @Test
  void evidenceThatCannotBeGivenIsRefused() {
    Options checked = OPTIONS.withCrossCheck();
    List<ThrowingCallable> calls =
        List.of(
            () -> load("sliding/klotski").moves(checked),
            () -> load("configuration/mousetrap").game(checked),
            () -> load("packing/soma").sweep().choose(7).run(checked),
            () -> Soleproof.generator("slitherlink").with("size", 3).run(checked));
    calls.forEach(call -> assertThatThrownBy(call).hasMessageContaining("cannot be certified"));
  }

  @Test
  void aFaultInATypedSolutionHasItsLine() {
    assertThatThrownBy(() -> load("configuration/mousetrap").readSolution("\na DAM\nb XYZ"))
        .isInstanceOfSatisfying(
            BadInputException.class, fault -> assertThat(fault.line()).hasValue(3))
        .hasMessageStartingWith("text, line 3: 'XYZ'");
  }
}
