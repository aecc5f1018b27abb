package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import org.soleproof.result.Verification;

/**
 * Every kind of clue on grids that are oblong, have spare digits or unknowns, or lack the row rule.
 */
class AnyGridTest {
  private static final String KINDS = "org.soleproof.family.latin.clue.ClueKinds#all";
  private static final List<String> BACKENDS = List.of("auto", "sat4j", "choco", "cpsat");

  /** Puzzles with a clue of the kind, up to so many whose clue keeps some solutions and not all. */
  static Map<Latin, List<int[]>> puzzles(ClueKind kind, int telling) {
    Map<Latin, List<int[]>> puzzles = new LinkedHashMap<>();
    for (int seed = 0, left = telling; left > 0; seed++) {
      assertThat(seed).as("tries at a clue that tells something").isLessThan(300 * telling);
      for (Latin latin :
          RandomClueLines.puzzle(kind, 1000L * seed + kind.key().hashCode()).stream().toList()) {
        List<int[]> all = LatinOracle.fillingsOfAnyGrid(latin.grid());
        var rules = new LatinRules(latin);
        List<int[]> kept =
            all.stream().filter(filling -> rules.violation(filling).isEmpty()).toList();
        boolean tells = !kept.isEmpty() && kept.size() < all.size();
        if (tells || puzzles.size() < 3 * telling) {
          puzzles.put(latin, kept);
        }
        left -= tells ? 1 : 0;
      }
    }
    return puzzles;
  }

  private static List<Solution> views(Latin latin, List<int[]> fillings) {
    return fillings.stream().map(filling -> new LatinSolution(latin, filling).view()).toList();
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void equalsBruteForceOnEveryBackend(ClueKind kind) {
    int telling = (kind.value() == ClueKind.Value.DETAIL ? 12 : 3) * RandomPuzzles.ROUNDS;
    Map<Latin, List<int[]>> puzzles = puzzles(kind, telling);
    Latin smallest =
        Collections.min(
            puzzles.keySet(),
            Comparator.comparingInt(
                latin -> Math.floorMod(puzzles.get(latin).size() - 1, Integer.MAX_VALUE)));
    puzzles.forEach(
        (latin, kept) -> {
          assertSolutions(latin, kept, "lcg");
          if (latin.equals(smallest) || RandomPuzzles.ROUNDS > 1) {
            narrowed(
                latin,
                kept,
                (fewer, left) ->
                    BACKENDS.forEach(backend -> assertSolutions(fewer, left, backend)));
          }
        });
  }

  /** Gives cells until few solutions are left, since CP-SAT may start afresh for each. */
  private static void narrowed(Latin latin, List<int[]> kept, BiConsumer<Latin, List<int[]>> test) {
    int[] givens = latin.grid().blanks();
    List<int[]> left = kept;
    for (int cell = 0; left.size() > 8; cell++) {
      int at = cell;
      givens[cell] = kept.get(0)[cell];
      left = left.stream().filter(filling -> filling[at] == givens[at]).toList();
    }
    test.accept(latin.withGivens(Ints.of(givens)), left);
  }

  private static void assertSolutions(Latin latin, List<int[]> kept, String backend) {
    Design design = RandomPuzzles.design(latin);
    List<Solution> found = RandomPuzzles.solve(design, Options.defaults().withBackend(backend));
    assertThat(
            found.size() == kept.size() && Set.copyOf(found).equals(Set.copyOf(views(latin, kept))))
        .as("%s finds %d of %d on%n%s", backend, found.size(), kept.size(), design.export("design"))
        .isTrue();
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void isDrawnPutInWordsAndCertified(ClueKind kind, @TempDir Path folder) {
    Map.Entry<Latin, List<int[]>> puzzle =
        puzzles(kind, 1).entrySet().stream()
            .filter(entry -> !entry.getValue().isEmpty())
            .findFirst()
            .orElseThrow();
    var bare = new LatinPuzzle(puzzle.getKey().withClues(List.of()), false);
    var whole = new LatinPuzzle(puzzle.getKey(), false);
    assertThat(whole.drawPuzzle().marks()).hasSizeGreaterThan(bare.drawPuzzle().marks().size());
    assertThat(whole.rules()).hasSize(bare.rules().size() + 1);

    Latin full = puzzle.getKey().withGivens(Ints.of(puzzle.getValue().get(0)));
    Latin unique =
        full.withoutGivens(
            Ints.of(
                full.grid().rowRule() && full.grid().order() == full.grid().width()
                    ? new int[] {0}
                    : new int[0]));
    Path certificate = folder.resolve("certificate");
    assertThat(RandomPuzzles.design(unique).check(Options.defaults().withCertificate(certificate)))
        .isInstanceOf(Verdict.Unique.class);
    assertThat(Soleproof.verify(certificate)).isInstanceOf(Verification.Accepted.class);
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void keepsItsSolutionsThroughTheTextOfInteractiveSudokuSolver(ClueKind kind) {
    puzzles(kind, 3 * RandomPuzzles.ROUNDS)
        .forEach(
            (latin, kept) -> {
              Design design = RandomPuzzles.design(latin);
              String text;
              try {
                text = design.export(kept.size() % 2 == 0 ? "iss" : "iss-link");
              } catch (BadInputException refused) {
                assertThat(refused)
                    .hasMessageMatching(
                        ".*no way to say the .*(connected|same-count|same-run|untied|rank|count-distinct).*");
                return;
              }
              assertThat(
                      RandomPuzzles.solve(Soleproof.parse(text), Options.defaults()).stream()
                          .map(Solution::grid)
                          .map(List::toString)
                          .sorted()
                          .toList()
                          .equals(
                              views(latin, kept).stream()
                                  .map(Solution::grid)
                                  .map(List::toString)
                                  .sorted()
                                  .toList()))
                  .as("%s%nfrom%n%s", text, design.export("design"))
                  .isTrue();
            });
  }

  /** Writes puzzles for ISS to count: a folder, and how many of each kind. */
  public static void main(String[] arguments) throws IOException {
    int written = 0;
    for (ClueKind kind : ClueKinds.all()) {
      for (Map.Entry<Latin, List<int[]>> puzzle :
          puzzles(kind, Integer.parseInt(arguments[1])).entrySet()) {
        try {
          String name = kind + "." + written++ + "." + puzzle.getValue().size() + ".iss";
          Files.writeString(
              Path.of(arguments[0], name), RandomPuzzles.design(puzzle.getKey()).export("iss"));
        } catch (BadInputException refused) {
          System.err.println(refused.getMessage());
        }
      }
    }
  }
}
