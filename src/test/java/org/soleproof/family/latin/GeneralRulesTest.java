package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.latin.network.LatinEncoder;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;

/** What the general rules mean, by cases that can be worked out by hand, and how slips are told. */
class GeneralRulesTest {
  private static final String PAIR = "size: 2x1\ndigits: 9\nrow-rule: false\n";

  private static long count(String keys, String backend) {
    return Soleproof.parse("family: latin\n" + keys)
        .count(Options.defaults().withBackend(backend))
        .count()
        .longValueExact();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          rule R1C1 + R1C2 = 10; 9
          rule 10 * R1C1 + R1C2 < 25; 13
          rule R1C1 − R1C2 × 2 ≥ 5; 4
          rule 2 < R1C1 < 5; 18
          rule R1C1 - R1C2 - 1 = 0; 8
          rule -R1C1 mod 4 = 1 and not R1C2 > 1; 2
          rule R1C1 = 1 or R1C1 = 2 and R1C2 = 2; 10
          rule (R1C1 > 5) + (R1C2 > 5) = 1; 40
          rule max(R1C1, R1C2) = 3; 5
          relation abs(a - b) = 7 at R1C1 R1C2; 4
          pattern [1-3]9|9. at R1C1 R1C2; 12
          count 1 of 1 2 at grid; 28
          either (odd at R1C1) or (even at R1C1) and (sum 4 at R1C1 R1C2); 46
          repeat (rule R1C1 > 6); 9
          repeat (maximum at R1C1); 81
          pattern (.*){0,140}1 at R1C1 R1C2; 9
          sum-line 9 at R1C1 R1C2; 9
          rellik 3 at R1C1 R1C2; 54
          """)
  void aRuleOnTwoCellsKeepsSoManyOfThe81Fillings(String clue, long count) {
    assertThat(count(PAIR + "clues:\n  - " + clue, "auto")).isEqualTo(count);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          rule R1C1 = 1 or 2; a number where a comparison belongs
          rule R1C1 + R1C2; a number where a comparison belongs
          rule R1C1 / 2 = 1; has '/' where it needs +
          rule 2 R1C1 = 4; has 'R1C1' where it needs +
          rule (R1C1 = 1; ends where it needs ')'
          rule R2C1 = 1; R2C1 is outside the grid
          rule 2000000000 * 2000000000 * R1C1 = 1; could pass the limit
          relation double at R1C1 R1C2; neither a letter from a to i nor one of the tables
          pattern 1+? at R1C1 R1C2; cannot have '?' at character 3
          pattern A. at R1C1 R1C2; but the symbols are 123456789
          pattern (1{999}){999} at R1C1; past the limit
          machine walk at R1C1; there is no machine 'walk'
          either (odd at R1C1); needs two cases
          either (odd at R1C1) or (antiknight); holds for the whole grid
          repeat (odd at R1C1 R1C2) at R1C2; does not fit at R1C2
          count 3-1 of 2 at R1C1; runs backwards
          find-regions 2 at grid; needs a whole grid of unknowns
          """)
  void aSlipIsNamedWithItsLine(String clue, String message) {
    assertThatThrownBy(() -> count(PAIR + "clues:\n  - " + clue, "auto"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("line 6")
        .hasMessageContaining(message);
  }

  @Test
  void solutionsThatDifferOnlyInAnUnknownAreDifferent() {
    Verdict verdict =
        Soleproof.parse("{family: latin, size: 2, givens: [1., ..], unknowns: {spare: 1}}").check();
    assertThat(((Verdict.Multiple) verdict).first().overlays()).containsOnlyKeys("unknowns");
  }

  /** A 4x4 grid has 117 tilings by tetrominoes. */
  @Test
  void foundRegionsAreThePolyominoTilings() {
    String chaos = "size: 4\nunknowns: {region: grid}\nclues:\n  - find-regions 4 at region\n";
    String rising =
        "digits: 16\nrow-rule: false\ngivens: [1 2 3 4, 5 6 7 8, 9 10 11 12, 13 14 15 16]";
    assertThat(count(chaos + rising, "lcg")).isEqualTo(117);
    String counting =
        chaos
            + "  - same-count at region.R2C2 region.R1C1 region.R3C3 region.R4C4 in R2C2\ngivens: [1234, ...., ...., ....]";
    assertThat(count(counting, "lcg")).isPositive().isEqualTo(count(counting, "sat4j"));
  }

  /** To follow every guess of where a piece starts would take too many states here. */
  @Test
  void aScanThatNeedsHelpersCountsEachSolutionOnce() {
    String ring =
        "size: 12x1\ndigits: 0-15\nrow-rule: false\nclues:\n  - candidates 1 2 at grid\n  - sum-line 9 at R1C1-R1C12 R1C1\n";
    Latin latin = RandomPuzzles.latin(ring);
    assertThat(LatinEncoder.ofCells(latin, terms -> {}).hasHelpers()).isTrue();
    long expected =
        IntStream.range(0, 1 << 12)
            .mapToObj(bits -> IntStream.range(0, 12).map(cell -> 1 + (bits >> cell & 1)).toArray())
            .filter(filling -> new LatinRules(latin).violation(filling).isEmpty())
            .count();
    assertThat(count(ring, "lcg")).isPositive().isEqualTo(expected).isEqualTo(count(ring, "sat4j"));
  }
}
