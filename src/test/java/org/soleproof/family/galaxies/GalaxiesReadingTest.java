package org.soleproof.family.galaxies;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;
import org.soleproof.format.TathamIds;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;

class GalaxiesReadingTest {
  private static final String LINK = "https://puzz.link/p?tentaisho/3/3/j2fk2e";
  private static final String GRID =
      "family: galaxies\ngrid: |\n  . . o\n   x\n  . . .\n      o\n  .o. .\n";
  private static final String PZPR = "pzprv3\ntentaisho\n3\n3\n....1\n.2...\n.....\n....1\n.1...\n";

  private static Design read(String text) {
    return Soleproof.entries(new ByteArrayInputStream(text.getBytes(UTF_8)), "my.txt")
        .findFirst()
        .orElseThrow()
        .designAs("galaxies");
  }

  static Stream<String> samePuzzle() {
    return Stream.of(
        LINK,
        GRID,
        PZPR,
        "3x3:eBmb",
        "3du:eBmb",
        GRID.replace('x', 'X').replace("gala" + 'X', "galax"),
        GRID.replace("\n", "  \r\n"),
        "family: galaxies\nboard: 3x3\nwhite: [r1c3, R2.5C3, r3c1½]\nblack: r1.5c1.5",
        "family: galaxies\nboard: |\n  ###\n  ###\n  ###\nwhite: r1c3, r2.5c3 r3c1.5\nblack: [r1.5 c1.5]",
        "http://pzv.jp/p.html?tentaisho/3/3/j2fk2e",
        "puzz.link/p?tentaisho_edit/3/3/j2fk2e/",
        "https://puzz.link/p?tentaisho%2F3%2F3%2Fj2fk2e=&fbclid=x",
        "\uFEFF# mine\r\n\r\n  \"" + LINK + "\"  # the first\r\n",
        "<" + LINK + ">",
        "```\n" + LINK + "\n```",
        PZPR.replace('\n', '/'),
        PZPR.replace("\n", "\r\n") + "0 1 \r\n",
        TathamIds.link("galaxies", "3x3%3AeBmb"));
  }

  @ParameterizedTest
  @MethodSource("samePuzzle")
  void allFormsGiveTheSamePuzzle(String text) {
    Design design = read(text);
    assertThat(design.export("puzzlink")).isEqualTo(LINK + "\n");
    assertThat(design.export("tatham")).isEqualTo("3x3:eBmb\n");
    assertThat(design.check().solutions())
        .singleElement()
        .satisfies(
            solution -> {
              assertThat(solution.grid()).containsExactly("2 2 1", "2 2 3", "4 4 3");
              assertThat(solution.overlays())
                  .containsEntry("picture", List.of("##.", "##.", "..."));
            });
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(
            GRID + "white: r2c2",
            "line 8: the dots at r1.5c1.5 and r2c2 overlap: both touch the cell r2c2"),
        arguments(GRID + "white: r3.5c1", "line 8: the dot at r3.5c1 lies off the board"),
        arguments(GRID + "white: r0.5c1", "line 8: the dot at r0.5c1 lies off the board"),
        arguments(
            GRID.replace(". . o", "_ . o"),
            "line 4: the dot at r1.5c1.5 lies off the board: it touches a hole"),
        arguments(GRID + "black: b2", "line 8: 'b2' is not a dot"),
        arguments(GRID + "board: 3x3", "line 8: grid draws the board too"),
        arguments(
            "family: galaxies\ngrid: |\n  ..o\n  ...\n  .o.",
            "line 3: grid has '.' at r1c1.5, which is between cells"),
        arguments(
            "family: galaxies\ngrid: |\n  . o\n  . .\n  o .", "line 4: grid has '.' at r1.5c1"),
        arguments(GRID.replace(". . .", ". ."), "line 5: this row of grid has 2 cells"),
        arguments(GRID + "   o", "line 8: grid must end with a row of cells"),
        arguments("family: galaxies\nboard: 201x3", "past the limit of 200"),
        arguments("family: galaxies\ngrid: '_'", "the board has no cell"),
        arguments(LINK + "zzzz", "some dots lie off it"),
        arguments(LINK.replace("j2", "j!"), "character 2 of the link's puzzle, '!'"),
        arguments(LINK.replace("j2fk2e", "00"), "overlap"),
        arguments(LINK.replace("/3/3", "/v:/3/3"), "marked as a variant"),
        arguments(LINK.replace("/3/3", "/99999999999/3"), "past the limit of 200"),
        arguments(LINK.replace("tentaisho", "slalom"), "type 'slalom' cannot be read"),
        arguments("https://example.org/abc", "Links are never opened"),
        arguments("3x3:eBmbz" + "a", "the dot at r5.5c2 lies off the board"),
        arguments("3x3dn#1234", "a random seed"),
        arguments("3x3:e1", "character 2 after the colon"),
        arguments(PZPR.replace(".2...", ".2.."), "line 6: this line has 4 characters"),
        arguments(PZPR.replace(".1...\n", ""), "the file ends early"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void namesTheFileThePlaceAndTheCause(String text, String message) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("my.txt, line ")
        .hasMessageContaining(message);
  }

  @Test
  void aFormatThatCannotSayAllOfAPuzzleIsRefused() {
    assertThatThrownBy(() -> read(GRID.replace(".o. .", "o _ .")).export("tatham"))
        .hasMessageContaining("my.txt: Simon Tatham's game has no holes");
  }

  @Property(tries = 3000, seed = "5")
  void aDamagedFileIsReadOrRefusedButNeverCrashes(@ForAll long seed) {
    var random = new Random(seed);
    List<String> clean = samePuzzle().toList();
    var text = new StringBuilder(clean.get(random.nextInt(clean.size())));
    String symbols = "ox._ /%#:019azXé\n";
    int at = random.nextInt(text.length());
    text.replace(
        at,
        at + random.nextInt(3),
        String.valueOf(symbols.charAt(random.nextInt(symbols.length()))));
    try {
      assertThat(read(text.toString()).check()).isNotInstanceOf(Verdict.Unknown.class);
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("my.txt");
    }
  }
}
