package org.soleproof.family.grid.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.result.BadInputException;

/** Each text here was worked out from its format's description, and not written by Soleproof. */
class GenreFormatsTest {
  private static final String LINK = "https://puzz.link/p?";
  private static final String TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      yajilin/b/3/2/41a+912b | {family: yajilin, grid: ['1> . #', '18> . .']}
      castle/2/2/121c | {family: castlewall, grid: ['o1v .', '. .']}
      tapa/3/1/a9.9 | {family: tapa, grid: ['13 ? 1111']}
      pearl/3/1/f | {family: masyu, grid: ['ox.']}
      mashu/2/1/f.0 | {family: masyu, grid: ['ox']}
      hitori/3/1/%12 | {family: hitori, grid: ['? 1 2']}
      kakuro/2/1/l34A | {family: kakuro, grid: ['# 3\\ 4\\', '\\20 . .']}
      starbattle/2/2/1/o0 | {family: starbattle, rooms: [AB, AB]}
      heyawake/2/2/o0g1 | {family: heyawake, rooms: [AB, AB], grid: ['. .', '. 1']}
      lits/2/2/g0 | {family: lits, rooms: [AA, AA], borders: r1c1.5}
      nonogram/3/1/1g111 | {family: nonogram, rows: [[1, 1]], columns: [1, 0, 1]}
      sashigane/2/2/3ig. | {family: sashigane, grid: ['3 ←', '^ o']}
      nurikabe/2/1/=001g | {family: nurikabe, grid: ['4097 .']}
      """)
  void aLinkIsThePuzzleOfADesignFile(String link, String file) {
    assertThat(Soleproof.parse(LINK + link).export("design"))
        .isEqualTo(Soleproof.parse(file).export("design"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      loopy.html#2x1t0:a3 | slither/2/1/gd
      pearl.html#3x1:WBa | mashu/3/1/f
      lightup.html#3x1:Ba2 | akari/3/1/.gc
      bridges.html#3x1m2:2a2 | hashi/3/1/2g2
      filling.html#2x1:a2 | fillomino/2/1/g2
      rect.html#7x2:2_12l | shikaku/7/2/2cr
      range.html#2x1:a2 | kurodoko/2/1/g2
      singles.html#2x1:1a | hitori/2/1/1a
      pattern.html#3x1:1//1/1.1 | nonogram/3/1/1g111
      """)
  void tathamsGamesAreReadAndWritten(String id, String link) {
    assertThat(Soleproof.parse(TATHAM + id).export("puzzlink")).isEqualTo(LINK + link + "\n");
    assertThat(Soleproof.parse(LINK + link).export("tatham-link")).isEqualTo(TATHAM + id + "\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      https://puzz.link/p?slalom/2/2/j | 'slalom'
      https://puzz.link/p?yajilin/v:/2/2/d | variant
      https://puzz.link/p?tapa/2/2/fz | character 2
      pzprv3/slalom/1/1/. | 'slalom'
      pzprv3/nurikabe/2/2/. ./. | needs 2
      pzprv3/yajilin/1/1/7,1 | '7,1' has no meaning
      https://example.org/js/loopy.html#2x1t1:a3 | variant 't1' of loopy
      https://example.org/js/bridges.html#3x1m3:2a2 | variant 'm3' of bridges
      https://example.org/js/range.html#3x1:2 | only 1 of
      {family: heyawake, rooms: [AA], grid: ['1 0']} | r1c1 and r1c2 are in one room
      {family: nonogram, rows: [1 1], columns: [1, 1]} | more than fit
      {family: shikaku, board: 3x1, shapes: [{shape: ['#.#']}]} | joined side to side
      """)
  void whatCannotBeReadIsNamed(String text, String message) {
    assertThatThrownBy(() -> Soleproof.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void aPlayersMarksArePassedOver() {
    Design design = Soleproof.parse("pzprv3\nnurikabe\n2\n2\n2 + \n# # \n");
    assertThat(design.export("puzzlink")).isEqualTo(LINK + "nurikabe/2/2/2i\n");
    assertThat(design.ignored()).isEmpty();
  }

  /** Of the four Ls, two Ts and two Ss, only the Ls avoid the middle side. */
  @Test
  void aBorderInsideARoomPartsATetromino() {
    assertThat(Soleproof.parse("{family: lits, rooms: [AAA, AAA]}").count().count()).isEqualTo(8);
    assertThat(
            Soleproof.parse("{family: lits, rooms: [AAA, AAA], borders: r1.5c2}").count().count())
        .isEqualTo(4);
  }
}
