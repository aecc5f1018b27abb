package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.soleproof.family.latin.RandomPuzzles.ROUNDS;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.rule.Antiking;
import org.soleproof.family.latin.network.LatinEncoder;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.search.LatinSearch;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.result.Solution;

/** Whole solution sets against brute force. Each puzzle goes through its design file on the way. */
class CluePropertiesTest {
  private static final List<String> BACKENDS = List.of("auto", "sat4j", "choco", "cpsat");
  private static final List<ClueKind> KINDS = RandomPuzzles.plainKinds();

  @ParameterizedTest
  @MethodSource("org.soleproof.family.latin.RandomPuzzles#plainKinds")
  void eachKindAloneEqualsBruteForce(ClueKind kind) {
    assumeFalse(kind.key().startsWith("global-"), "no small square obeys it; see AnyGridTest");
    int telling = 0;
    for (int seed = 0; telling < ROUNDS; seed++) {
      assertThat(seed)
          .as("tries at a clue that keeps some solutions and not all")
          .isLessThan(100 * ROUNDS);
      var puzzles = new RandomPuzzles(1000L * seed + kind.key().hashCode());
      // No square of size 4 obeys the antiking rule.
      Latin latin =
          kind instanceof Antiking
              ? RandomPuzzles.latin(
                  "size: 5\nclues: [" + kind + "]\ngivens: [1..2." + ", .....".repeat(4) + "]")
              : puzzles.small(List.of(kind));
      int count = LatinOracle.solutions(latin).size();
      boolean tells = count > 0 && count < LatinOracle.solutions(latin.withClues(List.of())).size();
      telling += tells ? 1 : 0;
      assertEqualsBruteForce(latin, tells || ROUNDS > 1 ? BACKENDS : List.of("auto"));
    }
  }

  @ParameterizedTest
  @MethodSource("org.soleproof.family.latin.RandomPuzzles#plainKinds")
  void eachKindWithARandomOtherEqualsBruteForce(ClueKind kind) {
    for (int seed = 0; seed < ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(1000L * seed - kind.key().hashCode());
      assertEqualsBruteForce(puzzles.small(List.of(kind, puzzles.pick(KINDS))), BACKENDS);
    }
  }

  @Test
  void theFamilysSearchEqualsBruteForceOnManyMixtures() {
    for (int seed = 0; seed < 150 * ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      assertEqualsBruteForce(
          puzzles.small(Stream.generate(() -> puzzles.pick(KINDS)).limit(seed % 4).toList()),
          List.of("auto"));
    }
  }

  /** Small grids hardly make the search learn, jump back or sum by bounds. */
  @Test
  void theFamilysSearchEqualsTheModelOnLargerGrids() throws Stopped {
    List<ClueKind> local =
        KINDS.stream().filter(kind -> kind.form() != ClueKind.Form.GLOBAL).toList();
    for (int seed = 0; seed < 12 * ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      Latin empty =
          RandomPuzzles.latin(
              "size: 6\nboxes: 3x2\n"
                  + puzzles.pick(
                      List.of(
                          "",
                          "",
                          "symbols: [1, 2, 2, 3, 5, 5]",
                          "symbols: [1, 10, 100, 1000, 3000, 9999]")));
      int[] filling = LatinSearch.sample(empty, new Run(1, seed, Optional.empty())).orElseThrow();
      Latin latin =
          Stream.generate(
                  () ->
                      puzzles.planted(
                          empty.grid(),
                          filling,
                          Stream.generate(() -> puzzles.pick(local)).limit(9).toList(),
                          4))
              .flatMap(Optional::stream)
              .findFirst()
              .orElseThrow();
      Design design = RandomPuzzles.design(latin);
      Options options = Options.defaults().withThreads(1).withMax(400);
      assertThat(design.count(options).count())
          .as(design.export("design"))
          .isEqualTo(design.count(options.withBackend("sat4j")).count());
    }
  }

  @Test
  void aSumTooLongForADiagramIsStillExact() {
    Latin latin =
        RandomPuzzles.latin(
            "symbols: [1, 37, 1000, 9999]\n"
                + "clues: [sum 32112 at R1C1-R1C3 R2C2-R2C4 R3C1 R3C3 R3C4 R4C1 R4C2 R4C4]");
    assertThat(LatinOracle.solutions(latin)).isNotEmpty();
    assertEqualsBruteForce(latin, List.of("auto"));
  }

  private static void assertEqualsBruteForce(Latin latin, List<String> backends) {
    Design design = RandomPuzzles.design(latin);
    assertThat(RandomPuzzles.latin(design).clues()).isEqualTo(latin.clues());
    List<Solution> expected =
        LatinOracle.solutions(latin).stream()
            .map(symbols -> new LatinSolution(latin, symbols).view())
            .toList();
    // With helpers, CP-SAT starts afresh for each solution.
    boolean slow = expected.size() > 12 && LatinEncoder.ofCells(latin, terms -> {}).hasHelpers();
    for (String backend :
        backends.stream().filter(name -> !(slow && name.equals("cpsat"))).toList()) {
      List<Solution> found = RandomPuzzles.solve(design, Options.defaults().withBackend(backend));
      assertThat(found).as("%s on%n%s", backend, design.export("design")).hasSameSizeAs(expected);
      assertThat(Set.copyOf(found))
          .as("%s on%n%s", backend, design.export("design"))
          .isEqualTo(Set.copyOf(expected));
    }
  }
}
