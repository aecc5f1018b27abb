package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Options;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Advisable;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.LinePaths;
import org.soleproof.family.latin.generator.LatinDesigner;
import org.soleproof.family.latin.generator.LatinGeneratorOptions;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Ints;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** Repairs and designs that are made of a variant's own clues. */
class SettersCurrencyTest {
  private static final String SIX = "size: 6\nboxes: 3x2";

  /** Only R1C1, R1C2, R3C1 and R3C2 are open, and 1 and 2 can swap there. */
  private static final String TWO_WAYS =
      "size: 4\nboxes: 2x2\ngivens: ['..34', '3412', '..43', '4321']\n";

  static List<String> lineKinds() {
    var context = new ClueContext(LatinGrid.SUDOKU, List.of());
    return ClueKinds.all().stream()
        .filter(kind -> kind.footprint(context) == Footprint.LINE)
        .flatMap(kind -> kind.generatedAs().stream())
        .toList();
  }

  private static List<LatinClue> drawn(String keys, int seed, String... kinds) throws Stopped {
    Latin rules = RandomPuzzles.latin(keys);
    Latin made =
        LatinDesigner.generate(
                rules,
                LatinGeneratorOptions.read(
                    rules, List.of("clues"), List.of(), "none", List.of(kinds), Optional.empty()),
                new Run(1, seed, Optional.empty()))
            .latin();
    assertThat(RandomPuzzles.design(made).check()).isInstanceOf(Verdict.Unique.class);
    return made.clues();
  }

  @ParameterizedTest
  @MethodSource("lineKinds")
  void linesGoFromCellToCellAndNeverMeet(String kind) throws Stopped {
    List<LatinClue> lines = drawn(SIX, 1, kind, "thermometer");
    assertThat(lines).map(line -> line.kind().key()).contains(kind, "thermometer");
    // On a grid of half cells, two lines that touch or cross share a point.
    List<List<Integer>> points = new ArrayList<>();
    for (LatinClue line : lines) {
      Ints path = LinePaths.of(line);
      assertThat(path.size()).isGreaterThan(2);
      for (int i = 0; i < 2 * path.size() - 1; i++) {
        int from = path.get(i / 2);
        int to = path.get((i + 1) / 2);
        assertThat(Math.max(Math.abs(from / 6 - to / 6), Math.abs(from % 6 - to % 6)))
            .isEqualTo(i % 2);
        points.add(List.of(from / 6 + to / 6, from % 6 + to % 6));
      }
    }
    assertThat(points).doesNotHaveDuplicates();
  }

  @Test
  void aLineThatCannotBeOnTheGridIsRefused() {
    assertThatThrownBy(() -> drawn("size: 4", 1, "region-sum"))
        .hasMessageContaining("needs boxes or regions");
  }

  @Test
  void cagesOfOneCellAreMadeOnlyIfAsked() throws Stopped {
    List<LatinClue> asked = new ArrayList<>();
    for (int seed = 0; seed < 3; seed++) {
      assertThat(drawn(SIX, seed, "killer")).isNotEmpty().allMatch(cage -> cage.cells().size() > 1);
      assertThat(drawn("size: 4", seed, "keen"))
          .isNotEmpty()
          .allMatch(cage -> cage.cells().size() > 1);
      asked.addAll(drawn(SIX, seed, "killer-with-singles"));
    }
    assertThat(asked).anyMatch(cage -> cage.cells().size() == 1);
  }

  private static List<String> repairs(String keys) {
    return RandomPuzzles.design(RandomPuzzles.latin(keys))
        .advise(Options.defaults().withThreads(1))
        .repairs()
        .stream()
        .map(repair -> String.join("; ", repair.steps()))
        .toList();
  }

  @Test
  void repairsComeInThePuzzlesOwnKindsAndThenAsGivens() {
    List<String> dots = repairs(TWO_WAYS + "clues: [difference at R4C1 R4C2]");
    assertThat(dots.get(0)).startsWith("add the difference 1 at ");
    assertThat(dots)
        .anyMatch(text -> text.startsWith("add the killer"))
        .last()
        .asString()
        .startsWith("add the given");
    assertThat(repairs(TWO_WAYS + "clues: [whispers 2 at R2C1 R2C3 R1C3]").get(0))
        .startsWith("extend the whispers 2 at R2C1 R2C3 R1C3 to ");
    assertThat(repairs(TWO_WAYS)).isNotEmpty().allMatch(text -> text.startsWith("add the given"));
  }

  @Test
  void eachEditKeepsOneSolutionAndRulesOutTheOther() {
    Set<Integer> costs = new HashSet<>();
    for (int seed = 0; seed < 100 * RandomPuzzles.ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      var puzzle =
          new LatinPuzzle(
              puzzles.small(
                  Stream.generate(() -> puzzles.pick(RandomPuzzles.plainKinds()))
                      .limit(2)
                      .toList()),
              false);
      List<Solution> both =
          LatinOracle.solutions(puzzle.latin()).stream()
              .limit(2)
              .map(symbols -> new LatinSolution(puzzle.latin(), symbols).view())
              .toList();
      for (Advisable.Edit edit :
          both.size() < 2
              ? List.<Advisable.Edit>of()
              : puzzle.preferredEdits(both.get(0), both.get(1))) {
        costs.add(edit.cost());
        assertThat(edit.result().get().puzzle().violation(both.get(0))).as(edit.text()).isEmpty();
        assertThat(edit.result().get().puzzle().violation(both.get(1))).as(edit.text()).isPresent();
      }
    }
    assertThat(costs).hasSize(3);
  }
}
