package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.result.BadInputException;

/** What f-puzzles' JSON means to its own programs, on a 4x4 sudoku with its 288 solutions. */
class FpuzzlesMeaningTest {
  private static final String CLUES =
      ",`killercage`:[{`cells`:[`R1C1`,`R1C2`],`value`:`3`}],`renban`:[{`lines`:[[`R2C1`,`R2C2`]]}],`ratio`:[{`cells`:[`R3C1`,`R3C2`]}]";

  private static Design read(String firstCell, String keys) {
    return Soleproof.parse(
        ("{`size`:4,`grid`:[[{"
                + firstCell
                + "},{},{},{}]"
                + ",[{},{},{},{}]".repeat(3)
                + "]"
                + keys
                + "}")
            .replace('`', '"'));
  }

  private static Design ruled(String text) {
    return read("", CLUES + ",`ruleset`:`" + text + "`");
  }

  @Test
  void aSumOfZeroIsNoSumExceptInASandwich() {
    String cage = ",`killercage`:[{`cells`:[`R2C2`,`R3C3`]%s}]";
    assertThat(read("", cage.replace("%s", ",`value`:`0`")).count().count())
        .isEqualTo(read("", cage.replace("%s", "")).count().count())
        .isPositive();
    Design little = read("", ",`littlekillersum`:[{`cell`:`R0C1`,`direction`:`DR`,`value`:`0`}]");
    assertThat(little.count().count()).isEqualTo(288);
    assertThat(little.ignored()).containsExactly("marks of littlekillersum with no value");
    assertThat(read("", ",`sandwichsum`:[{`cell`:`R1C0`,`value`:`0`}]").count().count())
        .isEqualTo(144);
  }

  @Test
  void aGivenOverrulesThePencilMarksUnderIt() {
    Design design = read("`value`:1,`given`:true,`givenPencilMarks`:[2,3]", "");
    assertThat(design.count().count()).isEqualTo(72);
    assertThat(design.ignored()).hasSize(1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"DR3", " DR12", "sum DR9"})
  void aDigitalRootCageIsRefusedByName(String value) {
    assertThatThrownBy(() -> read("", ",`cage`:[{`cells`:[`R1C1`],`value`:`" + value + "`}]"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(value.strip());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Normal sudoku rules apply",
        "Standard Sudoku rules.",
        "- Classic 4x4 sudoku rules apply!\\n\\nHave fun!",
        "Apply normal sudoku rules.",
        "Normal rules apply.",
        "Rules: regular sudoku rules apply",
        "Normal sudoku rules apply: Place the digits 1-4 once each in every row, column, and 2x2 box.",
        "Each row, column and box must contain the digits 1 to 4 exactly once.",
        "Normal rules for sudoku, renban, and kropki apply.",
        "Killer Sudoku rules apply. Digits may not repeat within a cage.",
        "Digits separated by a black dot have a 1:2 ratio. Not all dots are given."
      })
  void rulesThatWereReadRaiseNoAlarm(String text) {
    assertThat(ruled(text).ignored()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Normal sudoku rules do not apply.",
        "Normal sudoku rules apply, but one given lies.",
        "Normal sudoku rules apply?",
        "Normal sudoku rules apply. Normal anti-knight rules apply.",
        "Normal sudoku rules apply\\nR1C1 > R1C2",
        "Sudoku X",
        "Each row, column and box must contain the digits 0 to 3.",
        "Digits may repeat within a cage.",
        "All dots are given.",
        "Digits separated by a black dot have a 1:3 ratio.",
        "Renban cages.",
        "Irregular sudoku rules apply.",
        "对角线",
        "Killer: sums are off by one"
      })
  void anyOtherRuleDoes(String text) {
    assertThat(ruled(text).ignored()).singleElement().asString().startsWith("the rules text '");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      `line`:[{`lines`:[[`R2C1`,`R2C2`]],`fromConstraint`:`Renban`}] |
      `line`:[{`lines`:[[`R2C1`,`R2C2`]],`isNewConstraint`:true}]    |
      `fogofwar`:[`R1C1`]                                            |
      `line`:[{`lines`:[[`R2C1`,`R2C2`]]}]                           | drawings (line)
      `line`:[{`lines`:[[`R4C1`,`R4C2`]],`fromConstraint`:`Renban`}] | drawings (line)
      `line`:[{`lines`:[[`R2C1`,`R2C2`]],`fromConstraint`:`Nabner`}] | drawings (line)
      `cage`:[{`cells`:[`R1C1`],`value`:`7`}],`text`:[{}]            | drawings (cage, text)
      `xv`:[{`cells`:[`R1C1`,`R1C2`]}]                               | marks of xv with no value
      `arrow`:[{`cells`:[`R1C1`],`lines`:[]}]                        | the bulb of an arrow with no line
      """)
  void drawingsAndMarksCountUnlessTheyShowAConstraintThatWasRead(String keys, String ignored) {
    assertThat(String.join("; ", read("", CLUES + "," + keys).ignored()))
        .isEqualTo(ignored == null ? "" : ignored);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      negative-ratio, ratio 2 at R1C1 R1C2, killer 3 at R2C1 R2C2 |
      ratio 3 at R1C1 R1C2                 |
      negative-ratio, ratio 3 at R1C1 R1C2 | such as 1:3
      whispers 3 at R1C1 R1C2              | deletes whispers of 3
      renban at R1C1 R1C2                  | user script: renban
      killer 0 at R1C1 R1C2                | no sums below 1
      little-killer 0 at R1C1              | no sums below 1
      difference 1 at R1C1 R2C2            | share no side
      candidates 2 3 at R4C4               | overrule
      """)
  void anExportSaysWhereItWouldBeAnotherPuzzle(String clues, String loss) {
    Design design =
        Soleproof.parse(
            "family: latin\nsize: 4\nboxes: 2x2\ngivens: ['....', '....', '....', '...1']\nclues: ["
                + clues
                + "]");
    assertThat(design.exportWarnings("design")).isEmpty();
    assertThat(design.exportWarnings("fpuzzles-link")).isEqualTo(design.exportWarnings("fpuzzles"));
    if (loss == null) {
      assertThat(design.exportWarnings("fpuzzles")).isEmpty();
    } else {
      assertThat(design.exportWarnings("fpuzzles")).anyMatch(warning -> warning.contains(loss));
    }
  }

  @Test
  void fogAndThePicturesOfLockoutLinesAreNoRules() {
    String line = "{`lines`:[[`R1C1`,`R1C2`,`R1C3`]]";
    Design design =
        read(
            "",
            ",`triggereffect`:[{}],`negative`:[`foglight`],`successMessage`:`Well done`,`cage`:[{`cells`:[`R1C1`],`value`:`FOW`}],`lockout`:["
                + line
                + "}],`line`:["
                + line
                + ",`isLLConstraint`:true}]");
    assertThat(design.count().count()).isEqualTo(48);
    assertThat(design.ignored()).isEmpty();
  }

  @Test
  void aQuadrupleWithADigitThatTheGridLacksCannotBeMet() {
    Design design =
        read("", ",`quadruple`:[{`cells`:[`R1C1`,`R1C2`,`R2C1`,`R2C2`],`values`:[1,5]}]");
    assertThat(design.count().count()).isZero();
    assertThat(design.warnings().toString()).contains("cannot be met");
  }
}
