package org.soleproof.family.grid.encoding;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.grid.GridData;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.model.Ints;
import org.soleproof.model.Judge;

/**
 * A judge's objection must hold for every way to go on. The solutions come from its restatement, on
 * boards too large for all fillings.
 */
class JudgesTest {
  private static final Board BOARD = new Board(4, 4);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "##.. ##.. ..## ..##",
        "###. #... ##.# ..#.",
        "#### #### .... ....",
        "#... ##.# #..# ##.."
      })
  void noSolutionOfDoubleChocoEscapes(String greys) {
    Design design =
        Soleproof.parse("{family: doublechoco, grey: ['" + greys.replace(" ", "', '") + "']}");
    Sheet sheet = design.unwrap(GridData.class).orElseThrow().sheet();
    audit(design, sheet, new TwinJudge(BOARD, sheet.values(sheet.spec().clues().get(0)).keySet()));
  }

  @Test
  void noSolutionOfFillominoEscapes() {
    Design design =
        Soleproof.parse("{family: fillomino, grid: ['2 2 . .', '1 . . .', '. . . 1', '. . 2 2']}");
    audit(design, design.unwrap(GridData.class).orElseThrow().sheet(), new SizeJudge(BOARD));
  }

  private static Set<Filling> solutions(Design design, Sheet sheet, String backend) {
    Set<Filling> found = new HashSet<>();
    design.solve(
        Options.defaults().withThreads(1).withBackend(backend),
        solution -> found.add(FillingText.read(sheet, solution.grid())));
    return found;
  }

  private static void audit(Design design, Sheet sheet, Judge.Sitting judge) {
    Set<Filling> solutions = solutions(design, sheet, "sat4j");
    assertThat(solutions(design, sheet, "lcg")).isNotEmpty().isEqualTo(solutions);
    List<Site> sides = new CellGrid(sheet).innerSides();
    var random = new Random(1);
    int objections = 0;
    for (int round = 0; round < 3000; round++) {
      byte[] states = new byte[sides.size()];
      double decided = random.nextDouble() + 0.2;
      for (int side = 0; side < states.length; side++) {
        states[side] =
            random.nextDouble() > decided
                ? Judge.OPEN
                : random.nextInt(5) < 3 ? Judge.TRUE : Judge.FALSE;
      }
      for (Ints blamed : judge.objection(states).stream().toList()) {
        objections++;
        assertThat(blamed.stream().noneMatch(side -> states[side] == Judge.OPEN)).isTrue();
        assertThat(
                solutions.stream()
                    .noneMatch(
                        marks ->
                            blamed.stream()
                                .allMatch(
                                    side ->
                                        marks.isMarked(sides.get(side))
                                            == (states[side] == Judge.TRUE))))
            .as(Arrays.toString(states))
            .isTrue();
      }
    }
    assertThat(objections).isGreaterThan(300);
  }
}
