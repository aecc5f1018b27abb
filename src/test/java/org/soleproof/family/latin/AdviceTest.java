package org.soleproof.family.latin;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.soleproof.advice.AdviceContract;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.document.Place;
import org.soleproof.family.Advisable;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.pair.Difference;
import org.soleproof.family.latin.clue.rule.NegativeRatio;
import org.soleproof.family.latin.network.LatinEncoder;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.solution.LatinSolution;
import org.soleproof.model.Model;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

class AdviceTest {
  private static final Place TYPED = new Place("typed", 1);

  private static final List<ClueKind> KINDS = RandomPuzzles.plainKinds();

  @Test
  void aModelWithoutACluesConstraintsIsThatOfThePuzzleWithoutIt() throws Stopped {
    for (int seed = 0; seed < 40 * RandomPuzzles.ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      var puzzle =
          new LatinPuzzle(
              puzzles.small(
                  seed % 8 == 0
                      ? List.of(new Difference(), new NegativeRatio())
                      : List.of(puzzles.pick(KINDS), puzzles.pick(KINDS))),
              false);
      String clue =
          puzzles.pick(puzzle.removableClues().isEmpty() ? List.of("") : puzzle.removableClues());
      Latin without = ((LatinPuzzle) puzzle.without(Set.of(clue))).latin();
      Model model = puzzle.clueModel(Symmetry.NONE).encoding().model();
      List<Solution> found =
          IncrementalSolver.of(model)
              .ask(
                  new IncrementalSolver.Question(Set.of(clue), List.of()),
                  Integer.MAX_VALUE,
                  new Run(1, 1, Optional.empty()))
              .stream()
              .map(answer -> LatinEncoder.symbolsOf(without.grid(), model, answer))
              .map(symbols -> new LatinSolution(without, symbols).view())
              .toList();
      assertThat(Set.copyOf(found))
          .as("seed %d", seed)
          .isEqualTo(
              LatinOracle.solutions(without).stream()
                  .map(symbols -> new LatinSolution(without, symbols).view())
                  .collect(toSet()));
      assertThat(
              IntStream.range(0, model.constraints().size())
                  .mapToObj(model::clueName)
                  .flatMap(Optional::stream))
          .containsAll(puzzle.removableClues());
    }
  }

  @Property(tries = 60, seed = "7")
  void theAdviceAgreesWithAllSolutions(@ForAll long seed) {
    var puzzles = new RandomPuzzles(seed);
    Latin latin = puzzles.small(Stream.generate(() -> puzzles.pick(KINDS)).limit(3).toList());
    AdviceContract.cover(
        AdviceContract.hold(RandomPuzzles.design(latin)), "none", "unique", "multiple");
  }

  @Test
  void eachEditKeepsOneSolutionAndRulesOutTheOther() {
    var puzzle = new LatinPuzzle(RandomPuzzles.latin("size: 3\nsquares: 2"), false);
    List<Solution> both = RandomPuzzles.design(puzzle.latin()).check().solutions();
    List<Advisable.Edit> edits = puzzle.edits(both.get(0), both.get(1));
    assertThat(edits)
        .flatMap(Advisable.Edit::places)
        .isNotEmpty()
        .containsExactlyElementsOf(puzzle.read(both.get(0)).differences(puzzle.read(both.get(1))));
    for (Advisable.Edit edit : edits) {
      assertThat(edit.result().get().puzzle().violation(both.get(0))).isEmpty();
      assertThat(edit.result().get().puzzle().violation(both.get(1))).isPresent();
    }
    assertThat(puzzle.readSolution(both.get(0).grid(), TYPED)).isEqualTo(both.get(0));
    assertThat(puzzle.clueModel(Symmetry.NONE).slots())
        .map(Advisable.Slot::name)
        .containsExactlyElementsOf(puzzle.read(both.get(0)).draw().spots().keySet());
  }

  @Test
  void aClaimedSolutionIsReadAsTyped() {
    var puzzle = new LatinPuzzle(RandomPuzzles.latin("size: 2"), false);
    assertThat(puzzle.readSolution(List.of("1221"), TYPED))
        .isEqualTo(puzzle.readSolution(List.of("1 2", "21"), TYPED));
    assertThatThrownBy(() -> puzzle.readSolution(List.of("12", "2"), TYPED))
        .hasMessageContaining("line 2");
  }
}
