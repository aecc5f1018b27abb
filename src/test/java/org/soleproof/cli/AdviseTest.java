package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Soleproof;
import org.soleproof.result.Verdict;

class AdviseTest {
  private static final String AMBIGUOUS = "https://puzz.link/p?tentaisho/3/3/he33ee";

  @TempDir Path folder;

  private Outcome advise(String... options) {
    return Outcome.run(
        "",
        false,
        Stream.concat(Stream.of("advise", AMBIGUOUS), Stream.of(options)).toArray(String[]::new));
  }

  private String file(String text) throws IOException {
    return Files.writeString(Files.createTempFile(folder, "solution", ".txt"), text).toString();
  }

  @ParameterizedTest
  @CsvSource({
    "'aaa\nbcd\neee', '...,##.,...'",
    "'1, 2, 3\r\n1, 4, 3\r\n1, 5, 3\r\n', '#..,##.,#..'"
  })
  void aRepairKeepsTheSolutionNamedAndOverwritesNothing(String keep, String picture)
      throws IOException {
    Path repaired = folder.resolve("repaired.yaml");
    assertThat(advise("--keep", file(keep), "--apply", repaired.toString()).status()).isZero();
    assertThat(Soleproof.load(repaired).check())
        .isInstanceOfSatisfying(
            Verdict.Unique.class,
            unique ->
                assertThat(String.join(",", unique.solution().overlays().get("picture")))
                    .isEqualTo(picture));
    assertThat(advise("--apply", repaired.toString()).err()).contains("it exists already");
  }

  @ParameterizedTest
  @CsvSource({
    "'aaa\nbcd\neee', 0, This is a solution",
    "'aad\nbcd\neee', 1, has r1c1 but not the cell opposite",
    "'aaa\nbc\neee', 2, 'row 2 has 2 cells, but the board is 3 wide'",
    "'{\"grid\": 3', 2, this is not JSON",
    "'{\"grid\": [\"1\"]}', 1, not the size of the board"
  })
  void aClaimedSolutionIsJudgedByTheRules(String claim, int status, String message)
      throws IOException {
    Outcome outcome = advise("--solution", file(claim));
    assertThat(outcome.out() + outcome.err()).contains(message);
    assertThat(outcome.status()).isEqualTo(status);
  }

  @Test
  void theOutputOfCheckIsAClaim() throws IOException {
    String soma = "instances/packing/soma.yaml";
    assertThat(
            Outcome.run(
                    "",
                    false,
                    "advise",
                    soma,
                    "--solution",
                    file(Outcome.run("check --json " + soma).out()))
                .out())
        .contains("This is a solution");
  }

  @Test
  void jsonHasEachPart() throws IOException {
    JsonNode advice = advise("--json").json().get(0);
    assertThat(advice.at("/candidates/r1c1")).hasSize(2);
    assertThat(advice.at("/difference/places")).hasSize(4);
    assertThat(advice.at("/repairs/0/text").asText()).startsWith("family: galaxies");
  }

  @Test
  void whatRunsOutOfTimeIsNamedAndNotGuessed() throws IOException {
    JsonNode advice = advise("--json", "--patience", "0ms").json().get(0);
    assertThat(advice.has("forced")).isFalse();
    assertThat(advice.get("repairs")).isEmpty();
    assertThat(advice.get("omissions"))
        .hasSize(3)
        .allMatch(omission -> omission.asText().contains("time limit"));
  }

  @Test
  void aRepairInventsNoNameAndSaysUnderWhichSymmetryItIsUnique() {
    Path repaired = folder.resolve("repaired.yaml");
    Outcome outcome =
        Outcome.run(
            "{family: packing, board: 3x2, pieces: [{shape: '##', count: 3}]}",
            false,
            "advise",
            "-",
            "--symmetry",
            "none",
            "--apply",
            repaired.toString());
    assertThat(outcome.out()).contains("proves fit alone");
    assertThat(repaired)
        .content()
        .startsWith("# Check it with --symmetry none")
        .doesNotContainPattern("(?m)^name:");
  }

  @Test
  void trueCandidatesComeWithCountsAndAsPencilMarks() throws IOException {
    // Of the 12 squares of order 3, four begin with a 1.
    String three = "{family: latin, size: 3, givens: \"1..\\n...\\n...\"}";
    JsonNode json = Outcome.run(three, false, "advise", "-", "--json").json().get(0);
    assertThat(json.get("candidates").get("R2C2").toString()).isEqualTo("[\"1\",\"2\",\"3\"]");
    assertThat(json.get("candidateCounts").get("R2C2").toString()).isEqualTo("[2,1,1]");
    assertThat(Outcome.run(three, false, "advise", "-").out())
        .contains("R2C2: 1 (2), 2 (1), 3 (1)", "  1  23  23\n  23 123 123\n  23 123 123\n");
    assertThat(Outcome.run("{family: latin, size: 4}", false, "advise", "-").out())
        .contains("R1C1: 1 (8+), 2 (8+)");
  }
}
