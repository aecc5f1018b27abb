package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Soleproof;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.result.Solution;

/** What each rule means, on one square. Brute force rests on these checks. */
class LatinRulesTest {
  private static final List<String> SQUARE =
      List.of(
          "1 2 3 4 5 6", "4 5 6 1 2 3", "2 3 1 5 6 4", "5 6 4 2 3 1", "3 1 2 6 4 5", "6 4 5 3 1 2");

  private static Optional<String> violation(String keys, List<String> rows) {
    return new LatinPuzzle(RandomPuzzles.latin(keys), false)
        .violation(new Solution(rows, Map.of(), Map.of()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
neighbours sum > 4 at R1C2 R1C3 | neighbours sum > 5 at R1C2 R1C3
neighbours difference < 4 at R1C1 R2C1 | neighbours difference < 3 at R1C1 R2C1
neighbours sum = 5 at R1C1 R2C1 | neighbours difference = 5 at R1C1 R2C1
all-given sum > 11 | all-given sum > 10
all-given sum < 3 within regions | all-given difference = 3 within regions
negative-ratio 7 | negative-ratio
difference at R1C2 R1C1 | difference 2 at R1C2 R1C1
ratio 4 at R1C1 R2C1 | ratio at R1C2 R1C3
xv V at R1C1 R2C1 | xv X at R1C1 R2C1
greater at R1C2 R1C1 | greater at R1C1 R1C2
candidates 1 5 at R1C1 | candidates 2 5 at R1C1
odd at R1C1 R1C3 | odd at R1C2
even at R1C2 | even at R1C1
minimum at R1C1 R1C2 | minimum at R1C2
maximum at R2C3 R2C2 | maximum at R2C2
column-indexer at R1C1-R1C6 R2C1 | column-indexer at R3C1
row-indexer at R1C1 | row-indexer at R2C1
box-indexer at R1C1 R2C1 | box-indexer at R3C1
killer 7 at R1C1 R1C2 R2C1 | killer 4 at R1C2 R3C1
killer at R1C1 R2C2 | killer 7 at R1C1 R2C2
extra-region at R1C1 R2C2 | extra-region at R1C1 R3C3
sum 4 at R1C2 R3C1 | sum 5 at R1C2 R3C1
little-killer 6 at R1C2 R2C1 | little-killer 7 at R1C2 R2C1
product 4 at R1C2 R3C1 | product 6 at R1C2 R3C1
quadruple 1 5 at R1C1 R1C2 R2C1 R2C2 | quadruple 1 1 at R1C1 R1C2 R2C1 R2C2
renban at R2C1 R1C2 R1C3 | renban at R1C1 R1C2 R2C1
nabner at R1C1 R1C3 R1C5 | nabner at R1C1 R1C4 R1C2
thermometer at R1C1 R2C1 R2C2 | thermometer at R1C2 R3C1
slow-thermometer at R1C2 R3C1 R3C2 | slow-thermometer at R1C2 R1C1
palindrome at R1C1 R2C2 R3C3 | palindrome at R1C1 R2C2 R3C2
between at R1C6 R1C2 R1C5 R1C1 | between at R1C1 R3C3 R1C6
whispers at R1C1 R2C1 | whispers 4 at R1C1 R2C1
region-sum at R1C1 R1C3 R1C4 | region-sum at R1C2 R1C3 R1C4
entropic at R1C1 R1C3 R1C5 R1C2 | entropic at R1C1 R1C3 R1C2
modular at R1C1-R1C6 | modular at R1C1 R1C2 R2C1
zipper at R1C1 R1C2 R1C5 R1C3 R1C4 | zipper at R1C1 R1C2 R1C6 R1C3 R1C4
zipper at R1C1-R1C4 | zipper at R1C1 R1C2 R1C4 R1C3
double-arrow at R1C1 R1C2 R1C3 R1C4 | double-arrow at R1C1 R1C2 R1C3
arrow at R1C3-R1C5 from R1C1 R1C2 | arrow at R1C3-R1C5 from R1C2 R1C1
arrow at R1C1 R1C2 from R1C3 | arrow at R1C1 R1C2 from R1C4
clone at R1C1 R1C2 and R2C4 R2C5 | clone at R1C1 R1C2 and R2C5 R2C4
sandwich 14 at R1C0 | sandwich 0 at R3C7
x-sum 16 at R2C0 | x-sum 16 at R2C7
skyscraper 4 at R0C1 | skyscraper 4 at R7C1
""")
  void aClueHoldsOrIsNamed(String met, String broken) {

    assertThat(violation("size: 6\nboxes: 3x2\nclues: [" + met + "]", SQUARE)).isEmpty();
    assertThat(violation("size: 6\nboxes: 3x2\nclues: [" + broken + "]", SQUARE).orElseThrow())
        .contains(broken.split(" ", 2)[0], "is not met");
  }

  /** The counts of 4x4 sudokus and 5x5 Latin squares were worked out by a separate program. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
size: 4, boxes: 2x2, clues: [antiknight] | 24
size: 4, boxes: 2x2, clues: [disjoint-groups] | 168
size: 5, clues: [antiking] | 240
size: 5, clues: [nonconsecutive] | 20
size: 4, clues: [negative-xv] | 32
size: 4, boxes: 2x2, clues: [all-given sum = 5 within regions] | 32
""")
  void aRuleForTheWholeSquareLeavesItsCount(String keys, int count) {
    assertThat(Soleproof.parse("{family: latin, " + keys + "}").count().count()).isEqualTo(count);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
size: 2 | 1 1/2 2 | row 1 has 1 twice
size: 2 | 1 2/1 2 | column 1 has 1 twice
size: 2 | 1 2/2 3 | no symbol
size: 2 | 1 2 | not of the right size
{size: 2, givens: ["2.", ".."]} | 1 2/2 1 | R1C1 does not hold its given 2
{size: 2, diagonals: main} | 1 2/2 1 | a diagonal
{size: 2, squares: 2} | 1 2/2 1//1 2/2 1 | pair 2 with 2
{size: 4, boxes: 2x2} | 1 2 3 4/2 3 4 1/3 4 1 2/4 1 2 3 | the region of R2C1
{symbols: [A, A, B]} | A A A/A B A/B A A | more than 2 times
""")
  void theGridsOwnRulesAreNamed(String keys, String rows, String fault) {
    String lines = keys.replaceAll("[{}]", "").replaceAll(", (\\w+:)", "\n$1");
    assertThat(violation(lines, List.of(rows.split("/", -1))).orElseThrow()).contains(fault);
  }
}
