package org.soleproof.family.galaxies;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.galaxies.format.GalaxiesPzpr;
import org.soleproof.family.galaxies.reasoning.Deduction;
import org.soleproof.family.galaxies.reasoning.Grade;
import org.soleproof.family.galaxies.reasoning.Reasoner;
import org.soleproof.family.galaxies.search.Galaxies;
import org.soleproof.family.galaxies.search.Pairs;
import org.soleproof.result.Count;
import org.soleproof.result.Symmetry;

class GalaxiesPropertiesTest {
  private static final Options CONNECTED =
      Options.defaults().withBackend("lcg").withEncoding("connected");

  private static Set<List<String>> listed(Design design, String backend) {
    return listed(design, Options.defaults().withBackend(backend));
  }

  private static Set<List<String>> listed(Design design, Options options) {
    List<List<String>> grids = new ArrayList<>();
    assertThat(design.solve(options, solution -> grids.add(solution.grid())).complete()).isTrue();
    assertThat(grids).doesNotHaveDuplicates();
    return new HashSet<>(grids);
  }

  private static void requireAllVerdicts(int solutions) {
    Statistics.collect(Math.min(solutions, 2));
    Statistics.coverage(
        coverage ->
            IntStream.rangeClosed(0, 2)
                .forEach(count -> coverage.check(count).count(seen -> seen >= 5)));
  }

  @Property(tries = 4000, seed = "1")
  void theSearchAndTheModelFindWhatBruteForceDoes(@ForAll long seed) {
    Galaxies puzzle = GalaxiesOracle.puzzle(seed, 5);
    Design design = GalaxiesOracle.design(puzzle);
    Set<List<String>> expected = GalaxiesOracle.solutions(puzzle);
    requireAllVerdicts(expected.size());
    boolean everyBackend = expected.size() > 1 || seed % 20 == 0;
    for (String backend :
        everyBackend ? List.of("auto", "sat4j", "choco", "cpsat") : List.of("auto", "sat4j")) {
      assertThat(listed(design, backend)).as(backend).isEqualTo(expected);
    }
    assertThat(listed(design, CONNECTED)).isEqualTo(expected);
    assertThat(design.count().count()).isEqualTo(expected.size());
    assertThat(design.check().solutions()).hasSize(Math.min(2, expected.size()));
  }

  @Property(tries = 300, seed = "2")
  void theSearchAndTheModelAgreeOnLargerBoards(@ForAll long seed) {
    Design design = GalaxiesOracle.design(GalaxiesOracle.puzzle(seed, 13));
    Set<List<String>> expected = listed(design, "sat4j");
    requireAllVerdicts(expected.size());
    assertThat(listed(design, "auto")).isEqualTo(expected);
    assertThat(listed(design, CONNECTED)).isEqualTo(expected);
    assertThat(listed(design, CONNECTED.withBackend("sat4j"))).isEqualTo(expected);
    assertThat(design.count().count()).isEqualTo(expected.size());
  }

  @Property(tries = 1500, seed = "3")
  void everyDeductionHoldsInEverySolution(@ForAll long seed) throws Stopped {
    Galaxies puzzle = GalaxiesOracle.puzzle(seed, 12);
    Set<List<String>> solutions = listed(GalaxiesOracle.design(puzzle), "auto");
    Pairs pairs = Pairs.of(puzzle).orElseThrow();
    var run = new Run(1, 1, Optional.empty());
    List<Deduction> steps = new ArrayList<>();
    Optional<Grade> grade = Reasoner.explaining(pairs, run, steps::add).solve(Grade.HARD);
    for (List<String> grid : solutions) {
      String[] labels = String.join(" ", grid).split(" ", -1);
      for (Deduction step : steps) {
        assertThat(labels[step.cell()].equals(String.valueOf(step.galaxy() + 1)))
            .as("%s", step)
            .isEqualTo(step.technique() != Deduction.Technique.TRIAL);
      }
    }
    assertThat(Reasoner.grading(pairs, run).solve(Grade.HARD)).isEqualTo(grade);
    if (grade.isPresent()) {
      assertThat(solutions).hasSize(1);
      for (Grade limit : Grade.values()) {
        assertThat(Reasoner.grading(pairs, run).solve(limit).isPresent())
            .isEqualTo(limit.compareTo(grade.get()) >= 0);
      }
    }
    Statistics.collect(grade.map(Grade::word).orElse("stalled"));
    Statistics.coverage(
        coverage ->
            Stream.of("easy", "medium", "hard", "stalled")
                .forEach(word -> coverage.check(word).count(seen -> seen >= 5)));
  }

  @Property(tries = 300, seed = "4")
  void everyFormatReadsBackAsThePuzzle(@ForAll long seed) {
    Galaxies puzzle = GalaxiesOracle.puzzle(seed, 14);
    Design design = GalaxiesOracle.design(puzzle);
    boolean fitsTatham = !puzzle.board().hasHoles() && puzzle.board().width() >= 3;
    for (String format :
        fitsTatham
            ? List.of("design", "puzzlink", "pzprv3", "tatham-link")
            : List.of("design", "puzzlink", "pzprv3")) {
      Galaxies read =
          Soleproof.parse(design.export(format))
              .unwrap(GalaxiesPuzzle.class)
              .orElseThrow()
              .galaxies();
      assertThat(read.dots()).as(format).isEqualTo(puzzle.dots());
      assertThat(GalaxiesPzpr.write(GalaxiesOracle.sheet(read)))
          .as(format)
          .isEqualTo(GalaxiesPzpr.write(GalaxiesOracle.sheet(puzzle)));
    }
  }

  /**
   * The four corners go to the two dots on either axis, and a quarter turn swaps those solutions.
   */
  @ParameterizedTest
  @CsvSource({
    "r1c2 r3c2 r2c1 r2c3, '', NONE, 2",
    "r1c2 r3c2 r2c1 r2c3, '', ROTATIONS, 1",
    "r1c2 r3c2 r2c1 r2c3, '', FULL, 1",
    "r1c2 r3c2, r2c1 r2c3, FULL, 2"
  })
  void symmetricSolutionsCountAsOneOnlyOnRequest(
      String white, String black, Symmetry symmetry, int expected) {
    Count count =
        Soleproof.parse("family: galaxies\nboard: 3x3\nwhite: r2c2 " + white + "\nblack: " + black)
            .count(Options.defaults().withSymmetry(symmetry));
    assertThat(count.count()).isEqualTo(expected);
    assertThat(count.rawCount()).isEqualTo(2);
  }

  /** The family's own search would take days, and the layered formula is past its limit. */
  @ParameterizedTest
  @CsvSource({"NONE", "FULL"})
  void autoDecidesARoomyBoard(Symmetry symmetry) {
    Design roomy =
        Soleproof.parse(
            "{family: galaxies, board: 64x64, white: [r16.5c16.5, r32.5c32.5, r48.5c48.5]}");
    assertThat(roomy.check(Options.defaults().withSymmetry(symmetry)).solutions()).hasSize(2);
  }

  @Test
  void independentAreasMultiplyBeyondAnyLong() {
    String ambiguous =
        ". o . _ ".repeat(40).strip()
            + "\n\n"
            + "o o o _ ".repeat(40).strip()
            + "\n\n"
            + ". o . _ ".repeat(40).strip();
    String grid = ambiguous + "\n\n" + "_ ".repeat(160).strip() + "\n\n" + ambiguous;
    assertThat(Soleproof.parse("family: galaxies\ngrid: |\n" + grid.indent(2)).count().count())
        .isEqualTo(BigInteger.TWO.pow(80));
  }
}
