package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.rule.AllGiven;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.model.Ints;
import org.soleproof.result.Verdict;

class LatinCommandsTest {
  private static final String SIX = "family: latin\nsize: 6\nboxes: 3x2\n";

  private static Outcome design(String rules, String... options) {
    return Outcome.run(
        rules,
        false,
        Stream.concat(Stream.of("design", "-"), Stream.of(options)).toArray(String[]::new));
  }

  private static LatinPuzzle designed(String rules, String... options) {
    Outcome outcome = design(rules, options);
    assertThat(outcome.status()).as(outcome.err()).isZero();
    assertThat(Soleproof.parse(outcome.out()).check(Options.defaults().withBackend("sat4j")))
        .isInstanceOf(Verdict.Unique.class);
    return Soleproof.parse(outcome.out()).unwrap(LatinPuzzle.class).orElseThrow();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "killer",
        "keen",
        "greater",
        "skyscraper,sandwich",
        "x-sum,odd",
        "xv,even",
        "difference,ratio",
        "sum > 5"
      })
  void nothingCanGoFromADesign(String kinds) {
    LatinPuzzle puzzle = designed("family: latin\nsize: 4", "--add", kinds);
    assertThat(puzzle.latin().clues()).isNotEmpty();
    for (String clue : puzzle.removableClues()) {
      assertThat(
              Soleproof.parse(DesignFile.of("latin", puzzle.without(Set.of(clue))).write()).check())
          .as(clue)
          .isInstanceOf(Verdict.Multiple.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "half-turn, false, 2",
    "quarter-turn, false, 1",
    "mirror, true, 0",
    "diagonal, true, 3",
    "full, true, 1"
  })
  void theGivensHaveTheLayout(String layout, boolean mirrored, int quarters) {
    Ints given = designed(SIX, "--layout", layout).latin().givenCells();
    assertThat(given.size()).isBetween(1, 24);
    assertThat(given.map(Motions.of(Cells.square(6), mirrored, quarters)::get).sorted())
        .isEqualTo(given);
  }

  @Test
  void aWordIsKeptOrHidden() {
    String word =
        "family: latin\nsize: 6\nboxes: 3x2\nsymbols: BANANA\ngivens: [BANANA"
            + ", ......".repeat(5)
            + "]";
    assertThat(design(word, "--keep", "givens").out()).contains("givens: |\n  B A N A N A\n");
    assertThat(design(word, "--keep", "R1C1-R1C3", "--hide", "R1C4-R1C6").out())
        .contains("givens: |\n  B A N . . .\n");
    assertThat(design(word, "--keep", "R1C1", "--hide", "R6C6", "--layout", "half-turn").err())
        .contains("both kept and hidden");
    assertThat(design(SIX, "--hide", "R1C1-R1C6 R2C1-R2C6").err()).contains("not unique");
  }

  @Test
  void rulesStayAndAllMarksAreGiven() {
    Latin latin =
        designed(SIX + "clues: [all-given sum > 8 within regions]", "--add", "sum > 8").latin();
    assertThat(latin.clues().get(0).kind()).isEqualTo(new AllGiven());
    assertThat(latin.clues().subList(1, latin.clues().size()))
        .isNotEmpty()
        .allMatch(
            mark ->
                latin.grid().regionOf(mark.cells().get(0))
                    == latin.grid().regionOf(mark.cells().get(1)));
    assertThat(designed("family: latin\nsize: 4\nsquares: 3").latin().givenCount()).isLessThan(20);
  }

  @Test
  void theSeedDecidesTheDesign() {
    assertThat(design(SIX, "--seed", "2").out())
        .isEqualTo(design(SIX, "--seed", "2").out())
        .isNotEqualTo(design(SIX, "--seed", "3").out());
  }

  @Test
  void rulesWithNoSolutionAreRefused() {
    Outcome outcome = design("family: latin\nsize: 4\ndiagonals: broken");
    assertThat(outcome.status()).isEqualTo(2);
    assertThat(outcome.err()).contains("no solution");
  }

  @Test
  void relabelCountsRenamingsOnce() throws IOException {
    JsonNode answer =
        Outcome.run("count --json --relabel instances/latin/court-cards.yaml").json().get(0);
    assertThat(List.of(answer.get("count").asInt(), answer.get("rawCount").asInt()))
        .containsExactly(2, 1152);
    assertThat(Outcome.run("count --relabel instances/packing/soma.yaml").err())
        .contains("no symbols to relabel");
  }

  @Test
  void aListIsAnsweredLineByLine() throws IOException {
    Outcome outcome =
        Outcome.run(
            Files.readString(Path.of("instances/latin/sudokus.txt"))
                + "11"
                + ".".repeat(79)
                + "\n"
                + ".".repeat(80)
                + "\n"
                + ".".repeat(81),
            false,
            "check",
            "--json",
            "-");
    assertThat(outcome.json())
        .map(line -> line.path("verdict").asText("error"))
        .containsExactly("unique", "unique", "unique", "none", "error", "multiple");
    assertThat(outcome.out()).contains("row 1 has 1 twice");
  }

  @Test
  void explainGivesAStepInWordsInJsonAndOnTheGrid(@TempDir Path folder) throws IOException {
    String puzzle = SIX + "name: <b>cage\nclues: [killer 11 at R1C1 R1C2]";
    JsonNode step =
        Outcome.run(puzzle, false, "explain", "-", "--json").json().get(0).get("steps").get(0);
    assertThat(step.get("uses")).hasToString("[\"R1C1\",\"R1C2\"]");
    assertThat(step.get("removed").get("R1C2")).hasToString("[\"1\",\"2\",\"3\",\"4\"]");
    assertThat(Outcome.run(puzzle, false, "explain", "-", "--step", "1").out())
        .contains("can only hold 5+6", "56-1234*");
    assertThat(Outcome.run(puzzle, false, "explain", "-", "--step", "99").err())
        .contains("there is no step 99");

    Path page = folder.resolve("steps.html");
    assertThat(Outcome.run(puzzle, false, "explain", "-", "-o", page.toString()).status()).isZero();
    assertThat(page)
        .content()
        .contains("<svg", "can only hold 5+6", "&lt;b&gt;cage")
        .doesNotContain("<b>");
    assertThat(Outcome.run(puzzle, false, "explain", "-", "-o", page.toString()).status())
        .isEqualTo(2);

    Path picture = folder.resolve("step.svg");
    assertThat(Outcome.run(puzzle, false, "explain", "-", "-o", picture.toString()).status())
        .isEqualTo(2);
    Outcome.run(puzzle, false, "explain", "-", "--step", "1", "-o", picture.toString());
    assertThat(picture).content().startsWith("<svg").contains("can only hold 5+6");
  }

  @Test
  void aDesignSaysIfItIsEasierThanWasAsked() {
    assertThat(design("family: latin\nsize: 3", "--difficulty", "hard").err())
        .contains("simple (no hard one was found)");
    assertThat(design(SIX, "--difficulty", "easy", "--add", "arrow,renban").err())
        .contains("clues, easy.");
    assertThat(design(SIX, "--difficulty", "hrad").status()).isEqualTo(2);
  }
}
