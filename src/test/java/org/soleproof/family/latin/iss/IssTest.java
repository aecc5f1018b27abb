package org.soleproof.family.latin.iss;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;

/** The counts are those of Interactive Sudoku Solver e373f98, on puzzles made for this test. */
class IssTest {
  private static final String SUDOKU =
      "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  private static final String ROWS = "123456789".replaceAll("\\d", "$0".repeat(9));

  @ParameterizedTest
  @CsvFileSource(resources = "/iss-counts.tsv", delimiter = '\t', quoteCharacter = '"')
  void aTextHasAsManySolutionsAsThere(long count, String text) {
    Design design = Soleproof.parse(text);
    assertThat(design.count().count()).isEqualTo(count);
    assertThat(Soleproof.parse(design.export("design")).count().count()).isEqualTo(count);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '"',
      textBlock =
          """
          .Shape~4x4.Sweeper~R1C1; is no constraint that is known here
          .Shape~16x16.Thermo~R10C1~R1C1; row and column 10 are written a
          .Shape~4x4.~R1C1_5; but the values are 1 to 4
          .Shape~4x4.Or.~R1C1_1; has no .End
          .Shape~4x4.WhiteDot~R1C1~R3C3; no two cells that share a side
          .Shape~4x4.StrictXV.Or.V~R1C1~R1C2.~R1C1_1.End; no clear meaning
          .Shape~4x4.NFA~Tk~_~R1C1; cut short
          .Shape~4x4.Replicate~AC.WhiteDot~R1C1~R1C2.End; moves R1C2 out of its grid
          .Shape~17x17; must have sides from 1 to 16
          .Shape~4x4.Shape~6x6; holds one puzzle
          """)
  void aSlipIsNamed(String text, String message) {
    assertThatThrownBy(() -> Soleproof.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void piecesHoldTogetherAndAFaultIsPlacedOnItsLine() {
    assertThat(Soleproof.parse("# givens\n12..............\n\n.Thermo~R2C2~R2C1\n").count().count())
        .isEqualTo(12);
    assertThatThrownBy(() -> Soleproof.parse(".Shape~4x4\n.Thermo~R1C1~R1C2\n.Cage~x~R1C1\n"))
        .hasMessageContaining("line 3");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "%s .NoBoxes",
        "%s\n.NoBoxes",
        "%s,LAYOUT",
        "%s LAYOUT",
        "%s\nLAYOUT",
        "LAYOUT\n\n%s"
      })
  void aSudokuIsNotReadWithoutTheRulesBesideIt(String form) {
    assertThat(Soleproof.parse(SUDOKU).check()).isInstanceOf(Verdict.Unique.class);
    assertThat(Soleproof.parse(form.formatted(SUDOKU).replace("LAYOUT", ROWS)).check())
        .isInstanceOf(Verdict.Multiple.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {"My puzzle\n\n%s\n\n.NoBoxes", "Puzzle 1\n%s\nLAYOUT"})
  void aTitleAboveThemIsNamed(String form) {
    assertThatThrownBy(() -> Soleproof.parse(form.formatted(SUDOKU).replace("LAYOUT", ROWS)))
        .hasMessageContainingAll("line 1", "put # before");
  }

  @Test
  void aLinkIsNotCutToAPuzzleWithFewerRulesUnsaid() {
    String link = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=.Shape~4x4.Cage~7~R1C1~R1C2";
    assertThatThrownBy(() -> Soleproof.parse(link + ".Pair~8H~_a(b)~R1C1~R1C2.Cage~3~R9C9"))
        .hasMessageContaining("R9C9");
    assertThat(Soleproof.parse(link + "\n~R1C3").ignored()).isNotEmpty();
    assertThat(Soleproof.parse(link + ".Var~A~my shade~1.Cage~3~R2C1~R2C2").ignored()).isNotEmpty();
    assertThat(Soleproof.parse("id," + SUDOKU + "," + ROWS).ignored()).isNotEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"iss", "iss-link"})
  void creditComesBack(String format) {
    Design design =
        Soleproof.parse("{family: latin, size: 4, name: 'A.b ~ c+d & #e', author: Ünal}");
    assertThat(Soleproof.parse(design.export(format)).export("design"))
        .isEqualTo(design.export("design"));
  }
}
