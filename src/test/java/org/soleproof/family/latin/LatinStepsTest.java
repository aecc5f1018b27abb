package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Options;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Explainable;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueKinds;
import org.soleproof.family.latin.generator.LatinDesigner;
import org.soleproof.family.latin.generator.LatinGeneratorOptions;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.reasoning.LatinGrade;
import org.soleproof.family.latin.reasoning.LatinReasoner;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Ints;
import org.soleproof.result.Solution;

/** Every step against all the true solutions, which are found without the reasoning's code. */
class LatinStepsTest {
  private static final int ROUNDS = RandomPuzzles.ROUNDS;
  private static final String SUDOKU = "size: 9\nboxes: 3x3";

  static List<ClueKind> kinds() {
    return List.copyOf(ClueKinds.all());
  }

  private static List<int[]> solutions(Latin latin) {
    var rules = new LatinRules(latin);
    return latin.grid().isClassic()
        ? LatinOracle.solutions(latin)
        : LatinOracle.fillingsOfAnyGrid(latin.grid()).stream()
            .filter(filling -> rules.violation(filling).isEmpty())
            .toList();
  }

  /** Replays the steps, and gives the techniques that they use. */
  private static Set<String> assertSound(Latin latin, List<int[]> solutions) {
    Explainable.Reasoning path = LatinReasoner.explain(latin);
    LatinGrid grid = latin.grid();
    Map<String, Set<String>> truth = new HashMap<>();
    for (int[] solution : solutions) {
      for (int cell = 0; cell < solution.length; cell++) {
        truth
            .computeIfAbsent(grid.nameOf(cell), unused -> new HashSet<>())
            .add(grid.symbols().names().get(solution[cell]));
      }
    }
    String text = RandomPuzzles.text(latin);
    Set<String> filled = new HashSet<>();
    for (Explainable.Step step : solutions.isEmpty() ? List.<Explainable.Step>of() : path.steps()) {
      Explainable.Effect effect = step.effect().orElseThrow();
      assertThat(effect.placed().size() + effect.removed().size())
          .as(text + step.text())
          .isPositive();
      effect
          .removed()
          .forEach(
              (cell, gone) ->
                  assertThat(truth.get(cell))
                      .as(text + step.text())
                      .doesNotContainAnyElementsOf(gone));
      effect
          .placed()
          .forEach(
              (cell, symbol) -> {
                assertThat(truth.get(cell)).as(text + step.text()).containsExactly(symbol);
                assertThat(filled.add(cell)).isTrue();
              });
    }
    if (path.grade().isPresent()) {
      assertThat(solutions).as(text).hasSize(1);
      assertThat(filled).as(text).hasSize(grid.cellCount() - latin.givenCount());
    }
    return path.steps().stream().map(Explainable.Step::technique).collect(Collectors.toSet());
  }

  /** Takes the solutions down to one, a given at a time. A last empty cell must be found. */
  private static void assertSoundAsGivensCome(Latin start, Random random) {
    Latin latin = start;
    List<int[]> solutions = solutions(latin);
    for (assertSound(latin, solutions); solutions.size() > 1; assertSound(latin, solutions)) {
      int cell = random.nextInt(latin.grid().cellCount());
      int[] givens = latin.givens().toArray();
      givens[cell] = solutions.get(random.nextInt(solutions.size()))[cell];
      latin = latin.withGivens(Ints.of(givens));
      solutions = solutions.stream().filter(solution -> solution[cell] == givens[cell]).toList();
    }
    if (!solutions.isEmpty()) {
      Latin nearlyFull =
          latin
              .withGivens(Ints.of(solutions.get(0)))
              .withoutGivens(
                  Ints.of(
                      IntStream.range(0, start.givens().size())
                          .filter(cell -> start.givens().get(cell) == Symbols.BLANK)
                          .limit(1)
                          .toArray()));
      boolean stillUnique = solutions(nearlyFull).size() == 1;
      assertThat(LatinReasoner.explain(nearlyFull).grade().isPresent())
          .as(RandomPuzzles.text(nearlyFull))
          .isEqualTo(stillUnique);
    }
  }

  @ParameterizedTest
  @MethodSource("kinds")
  void noStepRemovesATrueCandidateOnAnyGrid(ClueKind kind) {
    int solvable = 0;
    for (int seed = 0; solvable < 2 * ROUNDS; seed++) {
      assertThat(seed).as("tries at a puzzle with a solution").isLessThan(400 * ROUNDS);
      Optional<Latin> latin = RandomClueLines.puzzle(kind, seed);
      if (latin.isPresent()) {
        solvable += solutions(latin.get()).isEmpty() ? 0 : 1;
        assertSoundAsGivensCome(latin.get(), new Random(seed));
      }
    }
  }

  @Test
  void norOnMixturesOfCluesWithAnySymbols() {
    List<ClueKind> kinds = RandomPuzzles.plainKinds();
    for (int seed = 0; seed < 120 * ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      assertSoundAsGivensCome(
          puzzles.small(Stream.generate(() -> puzzles.pick(kinds)).limit(seed % 4).toList()),
          puzzles.random);
    }
  }

  @Test
  void norOnOrthogonalSquares() {
    for (String keys : List.of("size: 3\nsquares: 2", "size: 4\nsymbols: AABB\nsquares: 2")) {
      assertSoundAsGivensCome(RandomPuzzles.latin(keys), new Random(1));
    }
  }

  /** Each design is tried as it is, and with a given or a clue less, which gives more solutions. */
  @Test
  void norOnLargerGridsWhereEveryTechniqueIsUsed() throws Stopped {
    Set<String> used = new TreeSet<>();
    for (int seed = 0; seed < 40 * ROUNDS; seed++) {
      List<String> added =
          seed % 4 > 0
              ? List.of()
              : List.of(
                  List.of("killer", "arrow", "thermometer", "renban", "keen").get(seed / 4 % 5));
      Latin unique =
          designed(added.isEmpty() ? SUDOKU : "size: 6\nboxes: 3x2", added, Optional.empty(), seed)
              .latin();
      Latin looser =
          added.isEmpty()
              ? unique.withoutGivens(Ints.of(unique.givenCells().get(0)))
              : unique.withClues(unique.clues().stream().skip(1).toList());
      for (Latin latin : List.of(unique, looser)) {
        List<Solution> some = new ArrayList<>();
        RandomPuzzles.design(latin)
            .solve(Options.defaults().withThreads(1).withMax(200), some::add);
        used.addAll(
            assertSound(
                latin,
                some.stream()
                    .map(one -> LatinSolution.read(latin, one).orElseThrow().symbols().toArray())
                    .toList()));
      }
    }
    assertThat(used)
        .containsExactlyInAnyOrder(
            "naked-single",
            "hidden-single",
            "combinations",
            "clue",
            "locked",
            "pair",
            "innies-outies",
            "clue-locked",
            "subset",
            "clue-cases",
            "fish",
            "wing",
            "chain",
            "trial");
  }

  static LatinDesigner.Result designed(
      String keys, List<String> added, Optional<LatinGrade> difficulty, int seed) throws Stopped {
    Latin rules = RandomPuzzles.latin(keys);
    return LatinDesigner.generate(
        rules,
        LatinGeneratorOptions.read(rules, List.of(), List.of(), "none", added, difficulty),
        new Run(1, seed, Optional.empty()));
  }

  @ParameterizedTest
  @EnumSource(LatinGrade.class)
  void aDesignHasTheGradeThatWasAsked(LatinGrade grade) throws Stopped {
    LatinDesigner.Result made = designed(SUDOKU, List.of(), Optional.of(grade), 1);
    assertThat(made.grade()).contains(grade);
    assertThat(RandomPuzzles.design(made.latin()).explain(Options.defaults()).grade())
        .contains(grade.word());
  }

  @Test
  void theStepsSayWhatAPersonWould() {
    Latin latin =
        RandomPuzzles.latin(SUDOKU + "\nclues: [killer 17 at R1C1 R1C2, killer 23 at R1C3-R1C8]");
    assertThat(LatinReasoner.explain(latin).steps())
        .map(Explainable.Step::text)
        .contains("R1C1 and R1C2 are 8 or 9: the killer 17 at R1C1 R1C2 can only hold 8+9.");
    Latin innie =
        RandomPuzzles.latin(SUDOKU + "\nclues: [killer 20 at R1C1-R1C4, killer 20 at R1C5-R1C8]");
    assertThat(LatinReasoner.explain(innie).steps())
        .map(Explainable.Step::text)
        .contains("R1C9 is 5: taking 2 sums of the clues from the 45 of row 1 leaves R1C9 = 5.");
  }
}
