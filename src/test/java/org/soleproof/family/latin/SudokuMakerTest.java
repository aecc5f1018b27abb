package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.document.Yaml;
import org.soleproof.document.YamlText;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/** SudokuMaker's format, against clues that are written out by hand, and there and back. */
class SudokuMakerTest {
  private static final String BOXES =
      "{`type`:0},{`type`:1,`regions`:[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}";

  private static Design parse(String puzzle) {
    return Soleproof.parse(
        ("{`formatVersion`:`1.5.0`,`puzzle`:{" + puzzle + "}}").replace('`', '"'));
  }

  private static Design sudoku(String constraints) {
    return parse("`size`:4,`constraints`:[" + BOXES + "," + constraints + "]");
  }

  static Set<List<String>> solutions(Design design) {
    return RandomPuzzles.solve(design, Options.defaults()).stream()
        .map(Solution::grid)
        .collect(Collectors.toSet());
  }

  static Design clued(String clues) {
    return Soleproof.parse(
        "family: latin\nsize: 4\nboxes: 2x2\nclues:\n  - " + clues.replace("; ", "\n  - "));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      10 | extra-region at R1C1 R2C2 R3C3 R4C4
      11 | extra-region at R1C4 R2C3 R3C2 R4C1
      13 | antiknight
      14 | disjoint-groups
      1,`regions`:[5,-1,-1,-1,-1,-1,5,-1,-1,-1,-1,-1,-1,-1,-1,5] | killer at R1C1 R2C3 R4C4
      16,`groups`:[6,16] | repeat (count 1+ of 1 2 at R1C1 R1C2 R2C1 R2C2); repeat (count 1+ of 4 at R1C1 R1C2 R2C1 R2C2)
      100,`cells`:[1,6] | even at R1C2 R2C3
      101,`cells`:[4] | odd at R2C1
      102,`cells`:[0,1] | maximum at R1C1 R1C2
      103,`cells`:[5] | minimum at R2C2
      200,`clues`:[{`edge`:9,`value`:2},{`edge`:14,`value`:1}] | difference 2 at R2C1 R2C2; difference at R2C3 R3C3
      201,`clues`:[{`edge`:4,`value`:3}] | ratio 3 at R1C1 R2C1
      202,`clues`:[{`edge`:1,`value`:5}] | xv V at R1C1 R1C2
      202,`negative`:[5] | all-given sum = 5
      200,`negative`:[2] | all-given difference = 2
      300,`thermometers`:[[0,1,6]] | thermometer at R1C1 R1C2 R2C3
      300,`slow`:true,`thermometers`:[[0,1,6]] | slow-thermometer at R1C1 R1C2 R2C3
      301,`cages`:[{`cells`:[0,1],`value`:4},{`cells`:[5,10],`value`:0}] | killer 4 at R1C1 R1C2; killer at R2C2 R3C3
      302,`groups`:[[0,6,9]] | rule R1C1 = R2C3 = R3C2
      303,`clues`:[{`corner`:7,`digits`:[1,1]},{`corner`:20,`digits`:[3]}] | quadruple 1 1 at R1C2 R1C3 R2C2 R2C3; rule R4C1 = 3
      304,`cages`:[{`cells`:[0,6,7],`value`:`2103`}] | count 2 of 1 at R1C1 R2C3 R2C4; count 0 of 3 at R1C1 R2C3 R2C4
      305,`cells`:[0,6,15] | killer at R1C1 R2C3 R4C4
      400,`lines`:[[1,2,6,1]] | renban at R1C2 R1C3 R2C3
      401,`minDifference`:2,`lines`:[[0,1,2]] | whispers 2 at R1C1-R1C3
      402,`lines`:[[1,5,6,10]] | palindrome at R1C2 R2C2 R2C3 R3C3
      403,`lines`:[[0,1,2]] | between at R1C1-R1C3
      404,`lines`:[[1,2,6,5]] | rule R1C2 = R1C3 + R2C3 = R2C2
      404,`singleRegionTotals`:true,`lines`:[[1,2,7,6,5]] | rule R1C2 + R2C2 = R1C3 + R2C4 + R2C3
      404,`lines`:[[1,2,7,6,5,1]] | rule R1C2 + R2C2 = R1C3 + R2C4 + R2C3
      405,`lines`:[[0,6,9]] | rule R2C3 - R1C1 = R3C2 - R2C3
      406,`groups`:[340,682],`lines`:[[0,1,2]] | relation (a + b) mod 2 = 1 at R1C1-R1C3
      406,`groups`:[6,24],`lines`:[[0,1,2]] | relation (a < 3) + (b < 3) = 1 at R1C1-R1C3
      407,`lines`:[[0,1,2]] | lockout 2 at R1C1-R1C3
      408,`bulbsWithArrows`:[{`bulbCells`:[0],`arrows`:[[0,1,2],[0,4,8]]}] | arrow at R1C2 R1C3 from R1C1; arrow at R2C1 R3C1 from R1C1
      409,`lines`:[[0,1,2,3]] | rule R1C1 + R1C4 = R1C2 + R1C3
      500,`clues`:[{`outerCell`:18,`diagonal`:1,`value`:4},{`outerCell`:2,`diagonal`:-1,`value`:6}] | sum 4 at R2C1 R1C2; sum 6 at R1C3 R2C4
      501,`clues`:[{`outerCell`:6,`value`:0}] | sandwich 0 at R1C0
      502,`clues`:[{`outerCell`:32,`value`:5}] | x-sum 5 at R5C2
      503,`clues`:[{`outerCell`:17,`value`:3}] | skyscraper 3 at R2C5
      504,`clues`:[{`outerCell`:1,`value`:2}] | numbered-room 2 at R0C1
      600,`cells`:[1] | row-indexer at R1C2
      601,`cells`:[1] | column-indexer at R1C2
      """)
  void eachTypeMeansItsClue(String constraint, String clues) {
    Design read = sudoku("{`type`:" + constraint + "}");
    assertThat(solutions(read)).isEqualTo(solutions(clued(clues)));
    assertThat(read.ignored()).isEmpty();
  }

  @Test
  void onlyADotThatOverridesFreesItsPairFromTheOtherColoursRule() {
    String row =
        "`type`:`custom`,`width`:2,`height`:1,`maxDigit`:4,`constraints`:[{`type`:200,`negative`:[1]},"
            + "{`type`:201,`clues`:[{`edge`:1,`value`:2}],`overrideNegativeDifferences`:%s}]";
    assertThat(parse(row.replace("%s", "true")).count().count()).isEqualTo(4);
    assertThat(parse(row.replace("%s", "false")).count().count()).isEqualTo(2);
  }

  @Test
  void aCustomGridHasRowsAndColumnsOnlyWhereItSays() {
    String grid = "`type`:`custom`,`width`:3,`height`:2,`minDigit`:0,`maxDigit`:%s";
    assertThat(parse(grid.replace("%s", "1")).count().count()).isEqualTo(64);
    assertThat(parse(grid.replace("%s", "1,`constraints`:[{`type`:2003}]")).count().count())
        .isZero();
    assertThat(parse(grid.replace("%s", "2,`constraints`:[{`type`:2003}]")).count().count())
        .isEqualTo(12);
    assertThat(
            parse(
                    grid.replace(
                        "%s",
                        "1,`constraints`:[{`type`:2003,`areas`:[{`x`:1,`y`:0,`width`:2,`height`:2}]}]"))
                .count()
                .count())
        .isEqualTo(8);
    assertThat(
            parse(
                    grid.replace(
                        "%s", "1,`constraints`:[{`type`:502,`clues`:[{`outerCell`:5,`value`:0}]}]"))
                .count()
                .count())
        .isEqualTo(32);
  }

  @Test
  void aScriptIsRefusedByNameUnlessItIsDisabled() {
    String script =
        "{`type`:1000,`definition`:{`name`:`Prime cages`,`backend`:{`code`:`while(1);`}}";
    assertThatThrownBy(() -> sudoku(script + ",`solverIgnored`:true}"))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("script", "'Prime cages'");
    assertThat(sudoku(script + ",`disabled`:true}").count().count()).isEqualTo(288);
  }

  @Test
  void whatIsLeftOutIsSaid() {
    Design hidden = sudoku("{`type`:101,`cells`:[0],`solverIgnored`:true},{`type`:4000}");
    assertThat(hidden.count().count()).isEqualTo(144);
    assertThat(hidden.warnings().toString()).contains("hidden from SudokuMaker's solver", "fog");
    assertThat(hidden.ignored()).isEmpty();
    assertThat(
            sudoku(
                    "{`type`:2000,`lines`:[[{`x`:0,`y`:0}]]},{`type`:2001,`cages`:[]},{`type`:501,`clues`:[{`outerCell`:1}]}")
                .ignored())
        .containsExactly("marks of sandwich with no value", "drawings (lines)");
    assertThat(sudoku("{`type`:400,`lines`:[[0,1],[1,2]]}").warnings().toString())
        .contains("share a cell");
    assertThat(
            parse("`size`:4,`comment`:`Corners are odd.`,`cells`:[{`given`:true,`value`:1},null]")
                .ignored())
        .containsExactly(
            "the given digits, whose constraint is disabled or missing",
            "the rules text 'Corners are odd.'");
  }

  @Test
  void digitsThatAreNotGivenAreAStoredSolution() {
    Design design =
        parse(
            "`size`:2,`cells`:[{`value`:1},{`value`:2},{`value`:1},{`value`:2}],`constraints`:[{`type`:0}]");
    assertThat(design.count().count()).isEqualTo(2);
    assertThat(design.warnings().toString()).contains("the stored solution differs");
  }

  @Test
  void aZeroIsNoValueInTheFirstVersionAndLaterVersionsAreRefused() {
    String text =
        "{`formatVersion`:`1.0.0`,`sudoku`:{`size`:2,`cells`:[{`given`:true,`value`:0}],`constraints`:[{`type`:0},{`type`:503,`clues`:[{`outerCell`:1,`value`:0}]}]}}"
            .replace('`', '"');
    assertThat(Soleproof.parse(text).count().count()).isEqualTo(2);
    assertThatThrownBy(() -> Soleproof.parse(text.replace("1.0.0", "1.6.0")))
        .hasMessageContaining("'1.6.0'");
    assertThatThrownBy(() -> sudoku("{`type`:777}")).hasMessageContaining("type 777 is unknown");
  }

  @ParameterizedTest
  @MethodSource("org.soleproof.family.latin.clue.ClueKinds#all")
  void eachKindKeepsItsSolutionsOrIsRefusedByName(ClueKind kind) {
    for (int seed = 0; seed < 6 * RandomPuzzles.ROUNDS; seed++) {
      for (Latin latin : RandomClueLines.puzzle(kind, seed).stream().toList()) {
        assertSurvives(latin, seed % 2 == 0 ? "sudokumaker" : "sudokumaker-link");
      }
    }
  }

  @Test
  void mixedCluesKeepTheirSolutions() {
    List<ClueKind> kinds =
        ClueKinds.all().stream()
            .filter(
                kind ->
                    kind.key()
                        .matches(
                            "nonconsecutive|negative-.*|difference|ratio|xv|m..imum|renban|region-sum|arrow"))
            .toList();
    int written = 0;
    for (int seed = 0; seed < 60 * RandomPuzzles.ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      Latin latin = puzzles.small(Stream.generate(() -> puzzles.pick(kinds)).limit(3).toList());
      written += assertSurvives(latin, "sudokumaker-link") ? 1 : 0;
    }
    assertThat(written).isGreaterThan(5);
  }

  private static boolean assertSurvives(Latin latin, String format) {
    Design design = RandomPuzzles.design(latin);
    String text;
    try {
      text = design.export(format);
    } catch (BadInputException refused) {
      assertThat(refused).hasMessageContaining("SudokuMaker has no way to say");
      return false;
    }
    Design back = Soleproof.parse(text);
    assertThat(solutions(back).equals(solutions(design)))
        .as("%s%nfrom%n%s", back.export("design"), design.export("design"))
        .isTrue();
    assertThat(back.ignored()).as(design.export("design")).isEmpty();
    return true;
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "design",
        "fpuzzles",
        "fpuzzles-link",
        "sudokumaker",
        "sudokumaker-link",
        "iss",
        "iss-link"
      })
  void titleAuthorAndRulesSurvive(String format) {
    for (String rules :
        List.of(
            "Odd corners.\n\nSums: 1 + 2 ≥ \"3\" & 50% 🧩",
            "# First\n  .Cage~3\n---\nfamily: none")) {
      String file =
          "family: latin\nversion: 1\nname: "
              + YamlText.scalar("Größe 数独 #1")
              + "\nauthor: "
              + YamlText.scalar("A & B")
              + "\nrules: "
              + YamlText.scalar(rules)
              + "\nsize: 4\nboxes: 2x2\n";
      Design design = Soleproof.parse(file);
      String back = Soleproof.parse(design.export(format)).export("design");
      assertThat(DesignFile.withoutIgnored(back)).isEqualTo(design.export("design"));
      assertThat(DesignFile.read(Yaml.documents(back, "back").get(0).parse()).rules())
          .contains(rules);
    }
  }
}
