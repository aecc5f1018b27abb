package org.soleproof;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.UndecidedException;
import org.soleproof.result.Verdict;

class AdviceApiTest {
  private static final Options OPTIONS = Options.defaults().withPatience(Duration.ofMinutes(5));

  /** The two solutions exchange 1 and 2 in the top left corner. */
  private static final Design TWO_WAYS =
      Soleproof.parse(
          """
          family: latin
          size: 4
          givens: |
            . . 3 4
            . . 4 3
            3 4 1 2
            4 3 2 1
          """);

  @Test
  void adviceNamesTheOpenPlacesAndRepairsThatLeaveOneSolution() {
    Advice advice = TWO_WAYS.advise(OPTIONS);
    assertThat(advice.verdict()).isInstanceOf(Verdict.Multiple.class);
    assertThat(advice.open().orElseThrow()).containsOnlyKeys("R1C1", "R1C2", "R2C1", "R2C2");
    assertThat(advice.forced()).isPresent();
    assertThat(advice.closest()).hasSize(2);
    assertThat(advice.isClosestProved()).isTrue();
    assertThat(advice.omissions()).isEmpty();
    assertThat(advice.repairs())
        .isNotEmpty()
        .allSatisfy(
            repair -> {
              assertThat(repair.steps()).hasSize(1);
              assertThat(repair.design().check().solutions())
                  .containsExactly(advice.kept().orElseThrow());
            });
  }

  @ParameterizedTest
  @ValueSource(strings = {"1 2 3 4\n2 1 4 3", "2 1 3 4\n1 2 4 3"})
  void repairsKeepTheSolutionThatIsNamed(String top) {
    Solution keep = TWO_WAYS.readSolution(top + "\n3 4 1 2\n4 3 2 1");
    assertThat(TWO_WAYS.violation(keep)).isEmpty();
    assertThat(TWO_WAYS.advise(OPTIONS, keep).repairs().get(0).design().check().solutions())
        .containsExactly(keep);
  }

  @Test
  void aSolutionThatBreaksARuleCannotBeKept() {
    Solution wrong = TWO_WAYS.readSolution("1 1 3 4\n2 2 4 3\n3 4 1 2\n4 3 2 1");
    assertThat(TWO_WAYS.violation(wrong)).isPresent();
    assertThatThrownBy(() -> TWO_WAYS.advise(OPTIONS, wrong))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cannot be kept");
  }

  @Test
  void adviceNamesSpareCluesAndClashes() {
    Advice spare =
        Soleproof.parse("family: latin\nsize: 2\ngivens: |\n  1 2\n  . .\n").advise(OPTIONS);
    assertThat(spare.redundantClues().orElseThrow()).hasSize(2);
    assertThat(spare.removableTogether().orElseThrow()).hasSize(1);
    assertThat(
            Soleproof.parse("family: latin\nsize: 2\ngivens: |\n  1 .\n  . 2\n")
                .advise(OPTIONS)
                .clash())
        .hasSize(2);
  }

  @Test
  void adviceThatIsCutShortClaimsNothing() {
    Advice advice =
        Soleproof.load(Path.of("instances/packing/hazmat-cargo.yaml"))
            .advise(OPTIONS.withTimeout(Duration.ofNanos(1)));
    assertThat(advice.verdict()).isInstanceOf(Verdict.Unknown.class);
    assertThat(advice.forced()).isEmpty();
    assertThat(advice.redundantClues()).isEmpty();
  }

  @Test
  void aReportIsOnePageOrAnIndex(@TempDir Path folder) throws IOException {
    Soleproof.report(List.of(TWO_WAYS), folder.resolve("one.html"), OPTIONS);
    assertThat(Files.readString(folder.resolve("one.html")))
        .contains("more than one solution", "<svg")
        .doesNotContain("To repeat");
    Soleproof.report(List.of(TWO_WAYS, TWO_WAYS), folder.resolve("book.html"), OPTIONS);
    assertThat(Files.readString(folder.resolve("book.html"))).contains("2 multiple");
    assertThat(folder.resolve("book-pages/2.html")).exists();
  }

  @Test
  void aReportReplacesNothingElse(@TempDir Path folder) throws IOException {
    Path own = Files.writeString(folder.resolve("own.html"), "mine");
    assertThatThrownBy(() -> Soleproof.report(List.of(TWO_WAYS), own, OPTIONS))
        .isInstanceOfSatisfying(
            BadInputException.class,
            refusal -> assertThat(refusal.file()).contains(own.toString()));
    assertThat(own).hasContent("mine");
  }

  @Test
  void aGeneratedPuzzleIsUniqueAndIsExplainedAtItsGrade() {
    Design made =
        Soleproof.generator("galaxies")
            .with("size", "6x6")
            .with("difficulty", "easy")
            .run(OPTIONS)
            .get(0);
    Explanation explanation = made.explain(OPTIONS);
    assertThat(explanation.verdict()).isInstanceOf(Verdict.Unique.class);
    assertThat(explanation.grade()).contains("easy");
    assertThat(explanation.steps()).isNotEmpty().hasSameSizeAs(explanation.techniques());
  }

  @Test
  void aGeneratorAddsCluesToAPuzzleOrSaysThatItWasStopped() {
    assertThat(
            Soleproof.generator("latin")
                .from(TWO_WAYS)
                .run(OPTIONS.withBackend("cover"))
                .get(0)
                .check())
        .isInstanceOf(Verdict.Unique.class);
    assertThatThrownBy(
            () ->
                Soleproof.generator("slitherlink")
                    .with("size", 100)
                    .run(OPTIONS.withTimeout(Duration.ofNanos(1))))
        .isInstanceOf(UndecidedException.class);
  }

  @Test
  void aFaultInATypedSquareNamesItsPlaceOnce() {
    assertThatThrownBy(() -> TWO_WAYS.readSolution("\n1 2 3 4\n2 x 4 3\n3 4 1 2\n4 3 2 1"))
        .hasMessageStartingWith("text, line 3: row 2 of the solution has 'x'");
  }
}
