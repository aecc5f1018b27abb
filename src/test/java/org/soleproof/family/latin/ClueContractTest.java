package org.soleproof.family.latin;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Soleproof;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.fpuzzles.FpuzzlesLosses;
import org.soleproof.family.latin.fpuzzles.FpuzzlesWriter;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.puzzle.LatinPuzzle;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Interchanges;
import org.soleproof.family.latin.symmetry.Motions;
import org.soleproof.model.Ints;
import org.soleproof.page.Svg;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/**
 * What every registered kind must do. {@link CluePropertiesTest} holds its check equal to its
 * model.
 */
class ClueContractTest {
  private static final String KINDS = "org.soleproof.family.latin.RandomPuzzles#plainKinds";

  @ParameterizedTest
  @MethodSource(KINDS)
  void isDrawnAndPutInWords(ClueKind kind) {
    var puzzle = new LatinPuzzle(new RandomPuzzles(1).small(List.of(kind)), false);
    var bare = new LatinPuzzle(puzzle.latin().withClues(List.of()), false);
    assertThat(puzzle.drawPuzzle().marks()).hasSizeGreaterThan(bare.drawPuzzle().marks().size());
    assertThat(puzzle.rules())
        .hasSize(bare.rules().size() + 1)
        .noneMatch(rule -> rule.matches(".*[{%].*"));
    assertThat(Svg.of(puzzle.drawPuzzle(), "a puzzle")).startsWith("<svg");
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void comesBackFromEachFormatThatTakesIt(ClueKind kind) {
    int exported = 0;
    for (int seed = 0; seed < 40 || (exported == 0 && kind.fpuzzles().isPresent()); seed++) {
      assertThat(seed).as("tries at a clue that f-puzzles can say").isLessThan(5000);
      Latin latin = new RandomPuzzles(seed).small(List.of(kind));
      assertThat(RandomPuzzles.latin(RandomPuzzles.design(latin)).clues()).isEqualTo(latin.clues());
      Optional<String> json = exactFpuzzles(latin);
      // A line through one cell says nothing, and is dropped.
      if (json.isPresent() && !json.get().matches(".*\\[\\[\"R.C.\"]].*")) {
        assertThat(RandomPuzzles.latin(Soleproof.parse(json.get())).clues())
            .isEqualTo(latin.clues());
        exported++;
      }
    }
    assertThat(exported > 0).isEqualTo(kind.fpuzzles().isPresent());
  }

  private static Optional<String> exactFpuzzles(Latin latin) {
    try {
      return Optional.of(FpuzzlesWriter.json(latin))
          .filter(
              json ->
                  FpuzzlesLosses.of(new LatinPuzzle(latin, false)).stream()
                      .allMatch(loss -> loss.startsWith("f-puzzles shows")));
    } catch (BadInputException unsaid) {
      return Optional.empty();
    }
  }

  /** A clue stands beside its image, whose cells are as they were, reversed or shuffled. */
  @ParameterizedTest
  @MethodSource(KINDS)
  void aMotionThatIsSaidToKeepThePuzzleKeepsItsSolutions(ClueKind kind) {
    for (int seed = 0; seed < 48; seed++) {
      var puzzles = new RandomPuzzles(seed);
      Latin single = withoutGivens(puzzles.small(List.of(kind)));
      LatinClue clue = single.clues().get(0);
      Ints motion = Motions.of(Cells.square(4), seed % 2 == 0, seed % 2 == 0 ? seed / 2 % 4 : 2);
      List<Integer> cells =
          new ArrayList<>(clue.cells().map(motion::get).stream().boxed().toList());
      if (seed % 3 == 1) {
        Collections.reverse(cells);
      } else if (seed % 3 == 2) {
        Collections.shuffle(cells, puzzles.random);
      }
      LatinClue image =
          clue.withCells(Ints.copyOf(cells)).withOthers(clue.others().map(motion::get));
      Latin latin = single.withClues(List.of(clue, image));
      Set<Ints> solutions = solutions(latin);
      for (Ints kept : Motions.keeping(latin, Symmetry.FULL)) {
        assertThat(solutions)
            .as(latin.clues().toString())
            .allMatch(solution -> solutions.contains(kept.map(solution::get)));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(KINDS)
  void aClueIgnoresNamesOnlyIfRenamingKeepsItsSolutions(ClueKind kind) {
    for (int seed = 0; seed < 20; seed++) {
      Latin latin = withoutGivens(new RandomPuzzles(seed).small(List.of(kind)));
      if (Interchanges.coversRenaming(latin)) {
        Set<Ints> solutions = solutions(latin);
        for (Ints renaming : List.of(Ints.of(1, 0, 2, 3), Ints.of(1, 2, 3, 0))) {
          assertThat(solutions)
              .allMatch(solution -> solutions.contains(solution.map(renaming::get)));
        }
      }
    }
  }

  /** Its meaning depends on where it stands, and it says no more of itself than it must. */
  private static final class OwnColumn extends ClueKind {
    OwnColumn() {
      super(
          spec(
              "own-column",
              Form.CELL,
              Reads.DIGITS,
              "A marked cell holds the number of its column"));
    }

    @Override
    public boolean holds(LatinClue clue, FilledSquare square) {
      return square.number(clue.cells().get(0)) == clue.cells().get(0) % 4 + 1;
    }

    @Override
    public void encode(LatinClue clue, ClueTerms terms) {
      terms.allowSymbols(clue.cells().get(0), clue.cells().map(cell -> cell % 4));
    }

    @Override
    public void draw(LatinClue clue, ClueCanvas canvas) {
      canvas.tag(clue.cells().get(0), "C");
    }
  }

  @Test
  void whatAKindLeavesUnsaidIsTakenSafely() {
    Latin latin =
        RandomPuzzles.latin("size: 4")
            .withClues(
                List.of(
                    LatinClue.of(new OwnColumn(), Ints.of(0)),
                    LatinClue.of(new OwnColumn(), Ints.of(3))));
    assertThat(Motions.keeping(latin, Symmetry.FULL)).isEmpty();
    assertThat(Interchanges.coversRenaming(latin)).isFalse();
    assertThatThrownBy(() -> FpuzzlesWriter.json(latin))
        .hasMessageContaining("no way to say the own-column at R1C1");
  }

  private static Latin withoutGivens(Latin latin) {
    return latin.withoutGivens(latin.givenCells());
  }

  private static Set<Ints> solutions(Latin latin) {
    return LatinOracle.solutions(latin).stream().map(symbols -> Ints.of(symbols)).collect(toSet());
  }
}
