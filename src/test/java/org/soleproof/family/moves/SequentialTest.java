package org.soleproof.family.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigInteger;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.family.moves.search.StateSearch;
import org.soleproof.family.moves.sequential.SequentialPuzzle;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

class SequentialTest {
  private static final String FREE = "family: sequential\npieces: %d\nsteps: [%s]\n";

  private static SequentialPuzzle instance(String name) {
    return Soleproof.load(Path.of("instances/sequential", name + ".yaml"))
        .unwrap(SequentialPuzzle.class)
        .orElseThrow();
  }

  private static int moves(MovePuzzle puzzle) {
    MoveSurvey survey = puzzle.survey(PlainSearch.run(), 0);
    assertThat(survey.verdict()).isInstanceOf(Verdict.Unique.class);
    return survey.moves().orElseThrow().size();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7})
  void kugellagerGoesThroughEveryState(int balls) {
    assertThat(moves(instance("kugellager").withPieces(balls)))
        .isEqualTo((int) Math.pow(5, balls) - 1);
  }

  @Test
  void theClassicsHaveTheirKnownCounts() {
    assertThat(instance("kugellager").fullCount(moves(instance("kugellager")))).hasValue(1250);
    assertThat(moves(instance("die-welle"))).isEqualTo(124);
    assertThat(moves(instance("chinese-rings"))).isEqualTo(341);
    assertThat(instance("chinese-rings").fullCount(341)).isEmpty();
  }

  @Test
  void waysAreCountedPastALong() {
    // Two free pieces make 40 steps each, in any order.
    Design design = Soleproof.parse(FREE.formatted(2, "{}, ".repeat(40)));
    assertThat(design.count().count()).isEqualTo(new BigInteger("107507208733336176461620"));
  }

  @Test
  void statesOfSeveralWordsAreToldApart() {
    // Only the lowest piece that is not at the end moves on, and 40 pieces need two words.
    String steps = "{lower: [3], higher: [1]}, {lower: [3], higher: [1]}";
    assertThat(
            moves(
                Soleproof.parse(FREE.formatted(40, steps)).unwrap(MovePuzzle.class).orElseThrow()))
        .isEqualTo(80);
  }

  @Test
  void theMemoryLimitAndTheTimeLimitMeanUnknown() {
    SequentialPuzzle large = instance("kugellager").withPieces(20);
    MoveSurvey full = large.survey(new StateSearch(1 << 20), PlainSearch.run(), 0);
    assertThat(full.verdict())
        .isEqualTo(new Verdict.Unknown("memory ran out", List.of(), full.verdict().evidence()));
    assertThat(full.complete()).isFalse();
    MoveSurvey late = large.survey(new Run(1, 1, Optional.of(Duration.ofMillis(20))), 0);
    assertThat(late.verdict()).isInstanceOf(Verdict.Unknown.class);
  }

  @Test
  void aNearGoalIsAnsweredThoughTheStatesAreTooMany() {
    MovePuzzle puzzle =
        Soleproof.parse(FREE.formatted(40, "{}") + "goal: 2" + " any".repeat(39))
            .unwrap(MovePuzzle.class)
            .orElseThrow();
    MoveSurvey survey = puzzle.survey(PlainSearch.run(), 5000);
    assertThat(survey.verdict()).isInstanceOf(Verdict.Unique.class);
    assertThat(survey.moves()).contains(List.of("1+"));
    assertThat(survey.complete()).isFalse();
  }

  @Test
  void randomTablesAgreeWithAPlainSearch() {
    var random = new Random(1);
    for (int round = 0; round < 100; round++) {
      SequentialSample sample = SequentialSample.random(random);
      sample.search().assertSameAs(sample.text());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1+ 2+, 2 2, barred by piece 1",
    "1- 2+, 2 2, leaves the positions",
    "2+ 3+, 2 2, not a piece's number",
    "2+, 1 2, piece 1 ends at 1",
    "2+ 1+, 2 1, position that is shown"
  })
  void theReplayRefusesFalseMoves(String moves, String end, String complaint) {
    var claimed = new Solution(List.of(end), Map.of(), Map.of("moves", List.of(moves.split(" "))));
    assertThat(instance("chinese-rings").withPieces(2).violation(claimed).orElseThrow())
        .contains(complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "pieces: 0; steps: [{}] | line 2: there must be at least one piece",
        "pieces: 65; steps: [{}] | past the limit of 64",
        "pieces: 2; steps: [] | from 1 to 63 steps",
        "pieces: 2; steps: [3] | a step is written like",
        "pieces: 2; steps: [{lowr: [1]}] | lower",
        "pieces: 2; steps: [{lower: [3]}] | line 3: lower has position 3, but these steps join"
            + " positions 1 to 2",
        "pieces: 2; steps: [{}]; start: [1, 1, 1] | start has 3 positions, but there are 2 pieces",
        "pieces: 2; steps: [{}]; start: any | a position to start from",
        "pieces: 2; steps: [{}]; goal: 0 | goal has position 0"
      })
  void badTablesAreRefused(String lines, String message) {
    assertThatThrownBy(() -> Soleproof.parse("family: sequential\n" + lines.replace("; ", "\n")))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
