package org.soleproof.family.grid.genre;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Inner;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.document.Place;
import org.soleproof.family.grid.TinySheet;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

class SlitherlinkTest {
  private static final String FILE = "family: slitherlink\ngrid: |\n  3 . ?\n  . 0 .\n";

  /** The cycles of the grid graph, as in OEIS A140517; a row of n cells has n(n+1)/2. */
  @ParameterizedTest
  @CsvSource({"1x1, 1", "5x1, 15", "2x2, 13", "3x3, 213"})
  void anEmptyBoardHasEveryLoop(String size, int loops) {
    for (String backend : List.of("sat4j", "choco")) {
      assertThat(
              Soleproof.parse("{family: slitherlink, board: " + size + "}")
                  .count(Options.defaults().withBackend(backend))
                  .count())
          .isEqualTo(loops);
    }
  }

  /**
   * One cell, a domino, an L and the whole square; and each run of a row of four, or its mirror.
   */
  @ParameterizedTest
  @CsvSource({"2x2, 4", "4x1, 6"})
  void symmetricLoopsCountOnce(String size, int loops) {
    assertThat(
            Soleproof.parse("{family: slitherlink, board: " + size + "}")
                .count(Options.defaults().withSymmetry(Symmetry.FULL))
                .count())
        .isEqualTo(loops);
  }

  /** Every loop is the outline of a set of cells, which reaches larger boards than all fillings. */
  @Test
  void theModelAgreesWithEveryOutline() {
    var random = new Random(1);
    var genre = new Slitherlink();
    var board = new Board(4, 3);
    Sheet empty = new Sheet(genre.spec(), board, List.of(), List.of(), new Place("a sample", 1));
    List<Filling> loops =
        IntStream.range(0, 1 << board.area())
            .mapToObj(inside -> outline(board, inside))
            .filter(marks -> genre.check(empty, marks).isEmpty())
            .toList();
    assertThat(loops).hasSize(1049);
    for (int i = 0; i < 20; i++) {
      Filling kept = loops.get(random.nextInt(loops.size()));
      Sheet sheet =
          empty.withClues(
              Sites.CELLS.on(board).stream()
                  .filter(unused -> random.nextInt(3) == 0)
                  .map(cell -> genre.clueAt(cell, kept).orElseThrow())
                  .toList());
      List<Filling> found = new ArrayList<>();
      Soleproof.parse(new TinySheet(genre, sheet).text())
          .solve(
              Options.defaults(), solution -> found.add(FillingText.read(sheet, solution.grid())));
      assertThat(found)
          .containsExactlyInAnyOrderElementsOf(
              loops.stream().filter(marks -> genre.check(sheet, marks).isEmpty()).toList());
    }
  }

  private static Filling outline(Board board, int inside) {
    Map<Site, Integer> marks = new HashMap<>();
    IntStream.range(0, board.area())
        .filter(cell -> (inside >> cell & 1) == 1)
        .forEach(
            cell ->
                board.siteOf(cell).sides().forEach(side -> marks.merge(side, 1, (a, b) -> a ^ b)));
    return Filling.of(board, marks);
  }

  @Test
  void aSolutionListsTheSidesOfEachCell() {
    assertThat(Soleproof.parse("family: slitherlink\ngrid: |\n  33\n  11\n").check().solutions())
        .singleElement()
        .extracting(Solution::grid)
        .isEqualTo(List.of("NSW NES", "N N"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "family: slitherlink\ngrid: |\n  3.?\n  .0.\n",
        "family: Slitherlink\ngrid: ['3  .  ?', '. 0 .']",
        "http://pzv.jp/p.html?slither/3/2/8.g0",
        "https://puzz.link/p?slitherlink_edit/3/2/3g.ga"
      })
  void readsEachWayToWriteAPuzzle(String text) {
    Design design = Soleproof.parse(text);
    assertThat(design.export("design").replace("version: 1\n", "")).isEqualTo(FILE);
    assertThat(design.export("puzzlink")).isEqualTo("https://puzz.link/p?slither/3/2/8.ga\n");
  }

  @Test
  void aLinksFlagIsARuleOrIsReported() {
    assertThat(Soleproof.parse("https://puzz.link/p?slither/f/2/1/h").count().count()).isEqualTo(1);
    assertThat(Soleproof.parse("https://puzz.link/p?slither/q/2/1/h").ignored())
        .containsExactly("the link's option 'q'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '>',
      value = {
        "3 . ? > 5 . ? > line 3: grid has '5' at r1c1",
        ". 0 . > . 0 > line 4: this row of grid has 2 cells, but the first has 3",
        ". 0 . > _ 0 . > a rectangle without holes",
        "grid: > grids: > unknown key 'grids'"
      })
  void aFaultyFileIsRefusedWithItsPlace(String good, String bad, String message) {
    assertThatThrownBy(() -> Soleproof.parse(FILE.replace(good, bad)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({"2/1/f, character 1", "2/1/111, more than fits", "201/1/, past the limit"})
  void aFaultyLinkIsRefused(String rest, String message) {
    assertThatThrownBy(() -> Soleproof.parse("https://puzz.link/p?slither/" + rest))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource({
    ". . ., there is no loop",
    "N . ., the loop ends at r0.5c0.5",
    "NESW NESW W, the loop branches at r0.5c1.5",
    "NESW EW NESW, a second line passes r0.5c2.5",
    "NESW . ., only one of the two cells",
    "X . ., must list its marked sides",
    ". ., not the size"
  })
  void aWrongSolutionIsToldWhy(String row, String message) {
    Design design = Soleproof.parse("{family: slitherlink, board: 3x1}");
    assertThat(Inner.of(design).puzzle().violation(new Solution(List.of(row), Map.of(), Map.of())))
        .get()
        .asString()
        .contains(message);
  }
}
