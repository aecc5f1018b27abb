package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Programs;

@DisabledOnOs(OS.WINDOWS)
class EvidenceCommandsTest {
  private static final String TRIO = "instances/packing/untouchable-trio.yaml";
  private static final String CROSS = "instances/galaxies/cross.yaml";
  private static final String SAYS_NONE = "echo s UNSATISFIABLE; exit 20";

  @TempDir Path folder;

  private static Outcome run(Object... arguments) {
    return Outcome.run(
        "", false, Stream.of(arguments).map(Object::toString).toArray(String[]::new));
  }

  @Test
  void aCertificateIsMadeVerifiedAndNeverOverwritten() throws IOException {
    JsonNode made =
        run("check", TRIO, "--certificate", folder, "--cross-check", "--json").json().get(0);
    assertThat(made.get("evidence").asText()).isEqualTo("certified");
    assertThat(made.get("crossCheck").get("encoding").asText()).isEqualTo("pairwise");
    assertThat(folder.toFile().list())
        .containsExactlyInAnyOrder(
            "certificate.json", "puzzle.yaml", "solutions.json", "formula.cnf", "proof.drat");
    assertThat(run("check", CROSS, "--certificate", folder).err()).contains("exists already");
    Outcome verified = run("verify", folder);
    assertThat(verified.out())
        .contains(
            "ACCEPTED", "Untouchable trio has exactly 1 solution", "on trust", "encoding 'dual'");
    assertThat(verified.status()).isZero();
    Files.delete(folder.resolve("proof.drat"));
    Outcome rejected = run("verify", folder, "--json");
    assertThat(rejected.json().get(0).get("reason").asText()).isEqualTo("proof.drat is missing");
    assertThat(rejected.status()).isOne();
    assertThat(run("verify", folder.resolve("nothing")).status()).isEqualTo(2);
  }

  @Test
  void eachPuzzleOfAListGetsAFolderWithItsOwnLine() throws IOException {
    String ids = run("export", CROSS, "instances/galaxies/heart.yaml", "--to", "tatham").out();
    Path list = Files.writeString(folder.resolve("list.txt"), ids);
    assertThat(
            run("check", list, "--as", "galaxies", "--certificate", folder.resolve("all")).status())
        .isOne();
    assertThat(folder.resolve("all/2/puzzle.txt")).hasContent(ids.lines().toList().get(1));
    assertThat(run("verify", folder.resolve("all"), "--json").json())
        .map(line -> line.get("verdict").asText() + " " + line.get("complete"))
        .containsExactly("multiple false", "unique true");
  }

  @Test
  void aSearchTooLargeForClausesIsCertifiedAsATree() throws IOException {
    assertThat(
            run("count", "instances/packing/mutilated-chessboard.yaml", "--certificate", folder)
                .out())
        .contains("NO SOLUTION", "Certified by cover");
    byte[] proof = Files.readAllBytes(folder.resolve("proof.tree.gz"));
    Files.write(folder.resolve("proof.tree.gz"), Arrays.copyOf(proof, proof.length / 9));
    assertThat(run("verify", folder).out()).contains("REJECTED", "cut short");
  }

  @Test
  void whatCannotBeCertifiedLeavesNothing() {
    Path certificate = folder.resolve("c");
    Outcome many =
        run("count", "instances/packing/pentominoes-6x10.yaml", "--certificate", certificate);
    assertThat(many.err()).contains("limit of 1000");
    assertThat(many.status()).isEqualTo(2);
    Outcome slow =
        Outcome.run(
            "{family: packing, board: 12x12, pieces: [{shape: '##', count: 71}]}",
            false,
            "check",
            "-",
            "--timeout",
            "300ms",
            "--certificate",
            certificate.toString());
    assertThat(slow.status()).isEqualTo(3);
    assertThat(certificate).doesNotExist();
  }

  @Test
  void aCrossCheckUsesAnotherBackend() throws IOException {
    for (JsonNode line : run("count", TRIO, CROSS, "--cross-check", "--json").json()) {
      assertThat(line.get("evidence").asText()).isEqualTo("cross-checked");
      assertThat(line.get("crossCheck").get("backend")).isNotEqualTo(line.get("backend"));
    }
    Outcome unfinished =
        run("check", TRIO, "--cross-check-with", Programs.mockSolver(folder, "exit 1"));
    assertThat(unfinished.out()).contains("UNKNOWN: cover says 'unique', but the cross-check");
    assertThat(unfinished.status()).isEqualTo(3);
    assertThat(
            run(
                    "check",
                    "instances/slitherlink/ten-by-ten.yaml",
                    "--backend",
                    "sat4j",
                    "--cross-check-with",
                    "sat4j")
                .err())
        .contains("would repeat the same search");
  }

  @ParameterizedTest
  @CsvSource({
    "check, none, unique",
    "count, 0 solutions, 1 solution (4 with symmetric ones counted apart)"
  })
  void aDisagreementShowsBothAnswers(String command, String first, String second)
      throws IOException {
    String liar = Programs.mockSolver(folder, SAYS_NONE);
    Outcome text = run(command, TRIO, "--backend", liar, "--cross-check");
    assertThat(text.status()).isEqualTo(4);
    assertThat(text.out()).contains("says: " + first, "cover says: " + second);
    JsonNode line = run(command, TRIO, "--backend", liar, "--cross-check", "--json").json().get(0);
    assertThat(line.findValuesAsText("answer")).containsExactly(first, second);
    assertThat(line.has("verdict")).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"'" + SAYS_NONE + "', 4", "exit 1, 3"})
  void aCertificateThatTheCrossCheckDoesNotBearOutIsWithdrawn(String script, int status)
      throws IOException {
    Path certificate = folder.resolve("certificate");
    String second = Programs.mockSolver(folder, script);
    assertThat(
            run("check", TRIO, "--certificate", certificate, "--cross-check-with", second).status())
        .isEqualTo(status);
    assertThat(certificate.resolve("certificate.json")).doesNotExist();
  }

  @Test
  void aSearchThatRunsOnLcgIsNotCrossCheckedOnIt() throws IOException {
    String kropki = "instances/latin/kropki.yaml";
    JsonNode line = run("check", kropki, "--relabel", "--cross-check", "--json").json().get(0);
    assertThat(line.get("backend").asText()).isEqualTo("propagation");
    assertThat(line.get("crossCheck").get("backend").asText()).isEqualTo("sat4j");
    assertThat(run("check", kropki, "--relabel", "--cross-check-with", "lcg").err())
        .contains("would repeat the same search");
  }

  @Test
  void aComparisonDisqualifiesALiarAndResumes() throws IOException {
    Path store = folder.resolve("store");
    Path puzzle =
        Files.writeString(
            folder.resolve("p.yaml"),
            Files.readString(Path.of(TRIO))
                .replace("Untouchable trio", "=<b>trio")
                .replace("# Solutions", "#"));
    Path calls = folder.resolve("calls");
    String liar = Programs.mockSolver(folder, "echo >>'" + calls + "'; " + SAYS_NONE);
    Object[] command = {
      "compare", puzzle, "--backends", liar + ",cover", "--seeds", 1, "--store", store
    };
    Outcome first = run(command);
    assertThat(first.status()).isEqualTo(4);
    assertThat(first.out())
        .contains("disqualified", "is wrong with 'none'")
        .containsPattern("cover +1 ");
    Path journal = store.resolve("journal.jsonl");
    Files.writeString(journal, Files.readString(journal).replaceFirst(".{9}\n$", ""));
    assertThat(run(command).out()).containsPattern("cover +1 ");
    assertThat(Files.readAllLines(calls)).hasSize(1);
    assertThat(Files.readAllLines(journal)).hasSize(3);
    assertThat(store.resolve("index.html"))
        .content()
        .contains("<svg", "&lt;b&gt;trio")
        .doesNotContain("<b>");
    assertThat(store.resolve("runs.csv"))
        .content()
        .contains("'=<b>trio,packing,cover,1,solved,unique");
    assertThat(run("compare", puzzle, "--timeout", "9s", "--store", store).err())
        .contains("other terms");
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "count"})
  void aComparisonTellsFalseValuesFromAFailure(String job) throws IOException {
    String liar = Programs.mockSolver(folder, "echo s SATISFIABLE; echo v 0; exit 10");
    String broken = Programs.mockSolver(folder, "echo memory ran out >&2; exit 1");
    Outcome outcome =
        run(
            "compare",
            TRIO,
            "--backends",
            liar + "," + broken,
            "--seeds",
            1,
            "--job",
            job,
            "--json");
    assertThat(outcome.json().get(0).findValuesAsText("status"))
        .containsExactlyInAnyOrder("wrong", "error");
  }

  @Test
  void aRunEndsAtItsLimitsWithItsChildren() throws IOException {
    String spinner = Programs.mockSolver(folder, "while :; do :; done");
    JsonNode summary =
        run("compare", CROSS, "--backends", spinner, "--seeds", 1, "--timeout", "1500ms", "--json")
            .json()
            .get(0);
    assertThat(summary.findValuesAsText("status")).containsExactly("timeout");
    assertThat(summary.get("scores").get(0).get("par2").get("value").asDouble()).isEqualTo(3);
    assertThat(ProcessHandle.allProcesses())
        .noneMatch(process -> process.info().commandLine().orElse("").contains(folder.toString()));
    assertThat(
            run(
                    "compare",
                    "instances/packing/untouchable-11.yaml",
                    "--backends",
                    "sat4j",
                    "--encodings",
                    "pairwise",
                    "--seeds",
                    1,
                    "--memory",
                    "128m",
                    "--json")
                .json()
                .get(0)
                .findValuesAsText("status"))
        .containsExactly("memory");
  }
}
