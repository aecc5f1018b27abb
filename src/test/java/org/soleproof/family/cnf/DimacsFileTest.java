package org.soleproof.family.cnf;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.Puzzle;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Verification;

class DimacsFileTest {
  private static final Path KNIGHTS = Path.of("instances/cnf/knights-and-knaves.cnf");

  @TempDir Path folder;

  /** A slash stands for a line end. */
  private Design load(String lines) throws IOException {
    return Soleproof.load(Files.writeString(folder.resolve("a.txt"), lines.replace('/', '\n')));
  }

  @ParameterizedTest
  @CsvSource({
    "p cnf 3 1/1 -2 0, 6, ''",
    "p cnf 0 0, 1, ''",
    "c family: latin/c/p  cnf\t2 2 /c between/1/c inside/2 0 -1 -2/0/c last, 2, ''",
    "p cnf 2 1\r/1 2 0 c why\r/, 3, ''",
    "p cnf 2 1/ 1 2 0/%/0//, 3, ''",
    "p cnf 2 2/1 1 1 0/2 -2 -1 0, 2, ''",
    "p cnf 2 2/1 1 2 0/-1 -1 0, 1, ''",
    "```/P CNF 2 1/+1 2 0/```, 3, ''",
    "c ind 1 0/p cnf 4 1/1 2 0/c p show 3 1, 4, ''",
    "c ind set of a graph/p cnf 2 0, 4, ''",
    "p cnf 2 5/1 0, 2, 'line 1: the header''s number of clauses is 5, but the file has 1'",
    "p cnf 1 1/1 3 0, 6, 'the clauses go up to 3'",
    "p cnf 2 1/1 2, 3, 'line 2: the last clause does not end in 0'",
    "p cnf 2 2/1 0/0, 0, 'line 3: a 0 that ends no clause'",
    "p cnf 2 0/c p show 0, 1, 'line 2: no variable is shown'"
  })
  void readsTheFormsThatProgramsWrite(String lines, int count, String warning) throws IOException {
    Design design = load(lines);
    assertThat(design.family()).isEqualTo("cnf");
    assertThat(design.count().count()).isEqualTo(count);
    assertThat(design.warnings())
        .hasSize(warning.isEmpty() ? 0 : 1)
        .allMatch(w -> w.contains(warning));
  }

  @ParameterizedTest
  @CsvSource({
    "p cnf 2/1 0, 1, the header must be",
    "p wcnf 2 1/5 1 0, 1, the header must be",
    "My formula/p cnf 1 0, 1, stands before",
    "p cnf 1 0/p cnf 1 0, 2, second header",
    "p cnf 2 1//1 two 0, 3, is not a literal",
    "p cnf 2 1/1 -0 2 0, 2, is not a literal",
    "p cnf 2 1/1 - 2 0, 2, is not a literal",
    "p cnf 2 1/x1 2 0, 2, XOR",
    "p cnf 2 2/1 0/%/2 0, 4, has ended the formula",
    "p cnf 3 9/1 0/2/3, 3, cut short",
    "c p show 7 0/c p show 1 0/p cnf 2 0, 1, variable 7 is to be shown",
    "p cnf 2 0/c ind 1 -2 0, 2, no sign",
    "p cnf 2 0/c p show all, 2, is not a literal",
    "p cnf 99999999999 0, 1, past the limit of 500000",
    "p cnf 1 1000001, 1, past the limit of 1000000",
    "p cnf 1 1/500001 0, 2, past the limit of 500000",
    "family: cnf/formula: |/  p cnf 1 1/  one 0, 4, is not a literal",
    "family: cnf/formula: |/  c nothing, 3, no line",
    "family: cnf/formula: >/  p cnf 1 1/  1 0, 2, lines below it"
  })
  void aFaultIsToldWithItsLine(String lines, int line, String cause) {
    assertThatThrownBy(() -> load(lines))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("a.txt, line " + line + ": ", cause);
  }

  @Test
  void aFormulaMayBeLargerThanADesignButHasALimit() throws IOException {
    String comments = ("c " + "-".repeat(1021) + "/").repeat(3 << 10);
    Design design = load(comments + "p cnf 1 1/1 0");
    design.check(Options.defaults().withCertificate(folder.resolve("proof")));
    assertThat(Soleproof.verify(folder.resolve("proof"))).isInstanceOf(Verification.Accepted.class);
    assertThatThrownBy(() -> load("p cnf 1 0/" + comments.repeat(6)))
        .hasMessageContaining("limit of 16 MiB");
  }

  @Test
  void utf16AndADesignFileHoldTheSameFormula() throws IOException {
    String text = Files.readString(KNIGHTS);
    Path wide = Files.writeString(folder.resolve("wide"), text, UTF_16);
    for (Design design :
        List.of(Soleproof.load(wide), load("family: cnf/formula: |/" + text.indent(2)))) {
      assertThat(design.check().solutions())
          .map(Solution::grid)
          .containsExactly(List.of("1 -2 -3 -4"));
    }
  }

  @Test
  void everyBackendCountsWhatTryingAllAssignmentsDoes() throws IOException {
    var random = new Random(1);
    for (int round = 0; round < 25; round++) {
      int[][] clauses = new int[3 + random.nextInt(14)][];
      Arrays.setAll(
          clauses,
          i ->
              random
                  .ints(2 + random.nextInt(2), 1, 7)
                  .map(v -> random.nextBoolean() ? v : -v)
                  .toArray());
      int shown = 1 + random.nextInt(6);
      long expected =
          IntStream.range(0, 64)
              .filter(
                  set ->
                      Arrays.stream(clauses)
                          .allMatch(
                              c ->
                                  Arrays.stream(c)
                                      .anyMatch(
                                          l ->
                                              ((set >> (Math.abs(l) - 1)) & 1) == (l > 0 ? 1 : 0))))
              .map(set -> set % (1 << shown))
              .distinct()
              .count();
      var text = new StringBuilder("p cnf 6 " + clauses.length + "/");
      IntStream.rangeClosed(1, shown).forEach(v -> text.append("c ind ").append(v).append(" 0/"));
      Arrays.stream(clauses)
          .forEach(c -> text.append(Arrays.toString(c).replaceAll("[\\[,\\]]", "")).append(" 0/"));
      Design design = load(text.toString());
      for (String backend : List.of("auto", "sat4j", "choco", "cpsat")) {
        assertThat(design.count(Options.defaults().withBackend(backend)).count())
            .as("%s on %s", backend, text)
            .isEqualTo(expected);
      }
      Path proof = folder.resolve("proof" + round);
      design.count(Options.defaults().withCertificate(proof));
      assertThat(Soleproof.verify(proof)).isInstanceOf(Verification.Accepted.class);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "p cnf 2 2/1 2 0//-1 0, -1 2, ''",
    "p cnf 2 2/1 2 0//-1 0, 1 2, the clause on line 4 is false",
    "p cnf 2 2/1 2 0//-1 0, 2, a literal for each",
    "p cnf 2 2/1 2 0//-1 0, 2 -2, a literal for each",
    "c ind 1 0/p cnf 3 4/1 2 3 0/1 -2 3 0/1 2 -3 0/-2 -3 0, 1, ''",
    "c ind 1 0/p cnf 3 4/1 2 3 0/1 -2 3 0/1 2 -3 0/-2 -3 0, -1, no values of the hidden"
  })
  void theRuleCheckEvaluatesTheFilesClauses(String lines, String literals, String fault)
      throws IOException {
    Puzzle puzzle = load(lines).unwrap(Puzzle.class).orElseThrow();
    Optional<String> broken = puzzle.violation(new Solution(List.of(literals), Map.of(), Map.of()));
    assertThat(broken.isEmpty()).isEqualTo(fault.isEmpty());
    assertThat(broken.orElse("")).contains(fault);
  }

  @ParameterizedTest
  @CsvSource({
    "cnf/knights-and-knaves.cnf, 1",
    "packing/untouchable-trio.yaml, 4",
    "slitherlink/ten-by-ten.yaml, 1"
  })
  void anExportHasItsDesignsSolutions(String instance, int count) throws IOException {
    String exported = Soleproof.load(Path.of("instances", instance)).export("dimacs");
    Design formula = Soleproof.load(Files.writeString(folder.resolve("a.cnf"), exported));
    assertThat(formula.warnings()).isEmpty();
    assertThat(formula.count().count()).isEqualTo(count);
  }
}
