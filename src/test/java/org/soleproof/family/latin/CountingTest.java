package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.soleproof.family.latin.RandomPuzzles.ROUNDS;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.cage.Killer;
import org.soleproof.family.latin.clue.cell.Odd;
import org.soleproof.family.latin.clue.cell.RowIndexer;
import org.soleproof.family.latin.clue.line.Palindrome;
import org.soleproof.family.latin.clue.line.Whispers;
import org.soleproof.family.latin.clue.outside.Sandwich;
import org.soleproof.family.latin.clue.rule.Antiking;
import org.soleproof.family.latin.clue.rule.DisjointGroups;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.search.LatinSearch;
import org.soleproof.family.latin.search.SudokuSearch;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.family.latin.symmetry.SolutionEquivalence;
import org.soleproof.model.Ints;
import org.soleproof.proof.DirectSearch;
import org.soleproof.result.Count;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** Symmetry breaking, orthogonal squares and the special searches keep counts exact. */
class CountingTest {
  @Test
  void everyConventionEqualsBruteForce() {
    List<ClueKind> kinds =
        List.of(
            new Antiking(),
            new Palindrome(),
            new Odd(),
            new Whispers(),
            new Killer(),
            new RowIndexer(),
            new Sandwich(),
            new DisjointGroups());
    for (int seed = 0; seed < 36 * ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      Latin latin =
          puzzles.small(
              seed % 2 == 0
                  ? List.of()
                  : List.of(puzzles.pick(ROUNDS > 1 ? RandomPuzzles.plainKinds() : kinds)));
      assertCounts(
          seed % 3 == 0 ? latin.withoutGivens(latin.givenCells()) : latin,
          puzzles.pick(List.of(Symmetry.values())),
          puzzles.random.nextBoolean(),
          "auto",
          puzzles.pick(List.of("sat4j", "choco")));
    }
  }

  @Test
  void orthogonalSquaresEqualBruteForce() {
    List<String> shapes =
        List.of(
            "size: 3\nsquares: 2",
            "size: 4\nsquares: 2\nboxes: 2x2",
            "size: 4\nsquares: 2\ndiagonals: falling",
            "symbols: [A, A, B, B]\nsquares: 2",
            "size: 4\nsquares: 2",
            "size: 4\nsquares: 3");
    for (int seed = 0; seed < 12 * ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      Latin empty = RandomPuzzles.latin(shapes.get(seed % shapes.size()));
      int[] filling =
          LatinSolution.read(empty, RandomPuzzles.design(empty).check().solutions().get(1))
              .orElseThrow()
              .symbols()
              .toArray();
      int givens =
          (empty.grid().size() - 3) * 2 * empty.grid().squares() + puzzles.random.nextInt(4);
      Latin latin =
          puzzles
              .planted(
                  empty.grid(),
                  filling,
                  seed % 5 == 4 ? List.of(new Palindrome()) : List.of(),
                  givens)
              .orElseThrow();
      assertCounts(
          latin,
          puzzles.pick(List.of(Symmetry.NONE, Symmetry.FULL)),
          puzzles.random.nextBoolean(),
          "auto",
          puzzles.pick(List.of("sat4j", "choco", "cpsat")));
    }
  }

  private static void assertCounts(
      Latin latin, Symmetry symmetry, boolean relabel, String... backends) {
    List<int[]> all = LatinOracle.solutions(latin);
    long classes = LatinOracle.classes(latin, all, Motions.keeping(latin, symmetry), relabel);
    Design design =
        relabel ? RandomPuzzles.design(latin).relabelled() : RandomPuzzles.design(latin);
    for (String backend : backends) {
      Options options =
          Options.defaults().withThreads(1).withBackend(backend).withSymmetry(symmetry);
      String label = backend + ", " + symmetry + "\n" + design.export("design");
      List<int[]> listed = new ArrayList<>();
      Count solved =
          design.solve(
              options,
              solution ->
                  listed.add(
                      LatinSolution.read(latin, solution).orElseThrow().symbols().toArray()));
      for (Count count : List.of(solved, design.count(options))) {
        assertThat(List.of(count.count().longValue(), count.rawCount().longValue()))
            .as(label)
            .containsExactly(classes, (long) all.size());
      }
      assertThat(LatinOracle.classes(latin, listed, Motions.keeping(latin, symmetry), relabel))
          .as(label)
          .isEqualTo(classes);
      assertThat(design.check(options).solutions()).as(label).hasSize((int) Math.min(2, classes));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
"""
size: 4, boxes: 2x2 | 7
size: 4, regions: [AAAB, DABB, DDCB, DCCC] | 3
size: 4, diagonals: falling | 3
size: 4, clues: [thermometer at R1C1-R1C4] | 0
size: 4, clues: [whispers at R1C1-R1C4] | 1
size: 4, clues: [row-indexer at R1C1, column-indexer at R1C1] | 1
size: 4, givens: ["1...", "....", "....", "...1"] | 3
""")
  void onlyMotionsThatKeepThePuzzleCount(String keys, int motions) {
    assertThat(
            Motions.keeping(
                RandomPuzzles.latin(Soleproof.parse("{family: latin, " + keys + "}")),
                Symmetry.FULL))
        .hasSize(motions);
  }

  /**
   * Order 5 has 18 reduced pairs and 36 reduced triples and quadruples; each stands for 4! times 5!
   * for each square.
   */
  @ParameterizedTest
  @CsvSource({
    "4, 2, 6912",
    "4, 3, 165888",
    "5, 2, 6220800",
    "5, 3, 1492992000",
    "5, 4, 179159040000",
    "1, 3, 1"
  })
  void setsOfOrthogonalSquaresAreCounted(int size, int squares, long count) {
    Design design =
        Soleproof.parse("{family: latin, size: " + size + ", squares: " + squares + "}");
    assertThat(design.count().count()).isEqualTo(count);
    assertThat(design.count(Options.defaults().withBackend("sat4j")).count()).isEqualTo(count);
  }

  @ParameterizedTest
  @CsvSource({
    "10, 2, transversals",
    "7, 6, fields+transversals",
    "9, 8, fields+transversals",
    "12, 2, fields+transversals",
    "16, 15, fields+propagation",
    "20, 3, fields+propagation",
    "27, 4, fields+propagation"
  })
  void largerSetsAreFound(int size, int squares, String search) {
    Verdict verdict =
        Soleproof.parse("{family: latin, size: " + size + ", squares: " + squares + "}").check();
    assertThat(verdict).isInstanceOf(Verdict.Multiple.class);
    assertThat(verdict.evidence().backend()).isEqualTo(search);
  }

  @Test
  void aSearchThatIsCutShortIsUnknown() {
    Options brief = Options.defaults().withTimeout(Duration.ofMillis(30));
    for (String keys : List.of("size: 10, squares: 3", "size: 14, squares: 2")) {
      assertThat(Soleproof.parse("{family: latin, " + keys + "}").check(brief))
          .isInstanceOf(Verdict.Unknown.class);
    }
    assertThat(Soleproof.parse("123456789" + ".".repeat(72)).count(brief))
        .isInstanceOf(Count.Unknown.class);
  }

  @Test
  void theSudokuSearchEqualsTheGeneralOne() throws Stopped {
    Latin empty = RandomPuzzles.latin("size: 9\nboxes: 3x3");
    for (int seed = 0; seed < 40 * ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      int[] filling = LatinSearch.sample(empty, new Run(1, seed, Optional.empty())).orElseThrow();
      int[] givens =
          puzzles.planted(empty.grid(), filling, List.of(), 42).orElseThrow().givens().toArray();
      if (seed % 3 == 0) {
        givens[puzzles.random.nextInt(81)] = puzzles.random.nextInt(9);
      }
      Latin latin = empty.withGivens(Ints.of(givens));
      assertThat(listed(new SudokuSearch(latin)))
          .as("seed %d", seed)
          .isEqualTo(listed(new LatinSearch(new SolutionEquivalence(latin, List.of(), false))));
    }
  }

  private static List<String> listed(DirectSearch search) throws Stopped {
    List<String> found = new ArrayList<>();
    search.list(
        new Run(1, 1, Optional.empty()),
        (solution, raw) -> found.add(solution.view().grid().toString()));
    Collections.sort(found);
    return found;
  }
}
