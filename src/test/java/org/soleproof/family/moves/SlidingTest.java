package org.soleproof.family.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Soleproof;
import org.soleproof.family.moves.sliding.SlidingPuzzle;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

class SlidingTest {
  /** Rows are separated by slashes. */
  private static String design(String start, String goal, String more) {
    return "family: sliding\nstart: ['%s']\ngoal: ['%s']\n%s"
        .formatted(start.replace("/", "', '"), goal.replace("/", "', '"), more);
  }

  @ParameterizedTest
  @CsvSource({
    "dads-puzzle, false, 59",
    "dads-puzzle, true, 83",
    "klotski, false, 81",
    "klotski, true, 116"
  })
  void theClassicsHaveTheirKnownCounts(String name, boolean byStep, int moves) {
    SlidingPuzzle puzzle =
        Soleproof.load(Path.of("instances/sliding", name + ".yaml"))
            .unwrap(SlidingPuzzle.class)
            .orElseThrow();
    assertThat(puzzle.counted(byStep).survey(PlainSearch.run(), 0).moves().orElseThrow())
        .hasSize(moves);
  }

  @Test
  void piecesThatTheGoalNamesAreToldApartUnlessTheyAreAlike() {
    MoveSurvey numbered = PlainSearch.survey(Soleproof.parse(design("213/45.", "123/45.", "")));
    assertThat(numbered.verdict()).isInstanceOf(Verdict.None.class);
    assertThat(numbered.states()).isEqualTo(360);
    MoveSurvey alike =
        PlainSearch.survey(Soleproof.parse(design("213/45.", "123/45.", "alike: [12]")));
    assertThat(alike.moves()).contains(List.of());
  }

  @Test
  void randomTraysAgreeWithAPlainSearch() {
    var random = new Random(2);
    for (int round = 0; round < 50; round++) {
      SlidingSample sample = SlidingSample.random(random);
      sample.search().assertSameAs(sample.text());
    }
  }

  @ParameterizedTest
  @CsvSource({
    "A right 2, '', runs into",
    "A up, '', runs into",
    "A down right 2 up, '', runs into",
    "C down, '', not a piece's letter",
    "A sideways, '', not a piece's letter",
    "A down, '', does not end at its goal",
    "B right; A right, '', position that is shown",
    "A down right, count-by: step, more than one step"
  })
  void theReplayRefusesFalseMoves(String moves, String more, String complaint) {
    MovePuzzle puzzle =
        Soleproof.parse(design("AB./..#", ".A./...", more)).unwrap(MovePuzzle.class).orElseThrow();
    var claimed =
        new Solution(
            List.of(". A .", ". B ."), Map.of(), Map.of("moves", List.of(moves.split("; "))));
    assertThat(puzzle.violation(claimed).orElseThrow()).contains(complaint);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "A./.. | .A | | goal is 2x1, but start is 2x2",
        "A./.. | ../.. | | goal shows no piece",
        "01/23 | 12/30 | | as 0 is a piece",
        "oA/BC | AB/Co | | no empty cell",
        "A./.. | ../.B | | goal has a piece B, but start has none",
        "AA/.. | A./A. | | another shape",
        "A./.# | ../.A | | goal has A on a wall",
        "A./.. | #./.A | | a wall where start has none",
        "A.//.. | ../.A | | only one layer",
        "AB/.B | ../A. | alike: [AB] | differ in shape",
        "AB/.. | ../A. | alike: [A, B] | two or more letters",
        "AB/.. | ../A. | alike: [AC] | no such piece",
        "AB/.. | ../A. | count-by: steps | step"
      })
  void badPicturesAreRefused(String start, String goal, @Nullable String more, String message) {
    assertThatThrownBy(() -> Soleproof.parse(design(start, goal, more == null ? "" : more)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void oneLetterForTwoPiecesIsWarnedOf() {
    assertThat(Soleproof.parse(design("A.A/B..", ".../..B", "")).warnings())
        .singleElement()
        .asString()
        .contains("A do not hang together");
  }
}
