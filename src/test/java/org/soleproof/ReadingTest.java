package org.soleproof;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;

/** Files as people save and type them, and the messages for those that cannot be used. */
class ReadingTest {
  private static final String CLEAN =
      """
      family: packing
      name: Würfel
      board: 3x2
      pieces:
        - count: 1-2
          shape: |
            #.
            ##
      """;

  private static Design read(byte[] bytes) {
    try (var entries = Soleproof.entries(new ByteArrayInputStream(bytes), "my.yaml")) {
      return entries.findFirst().orElseThrow().design();
    }
  }

  static Stream<byte[]> sameDesign() {
    Stream<String> typed =
        Stream.of(
            CLEAN,
            "\uFEFF" + CLEAN.replace("\n", "\r\n"),
            CLEAN.replace('\n', '\r'),
            CLEAN.replace("\n", " \t\n"),
            CLEAN.strip(),
            "```yaml\n" + CLEAN + "```",
            CLEAN.replace("  ", "\t"),
            CLEAN.replace("packing", "ｐａｃｋｉｎｇ").replace('#', '＃'),
            CLEAN.indent(3),
            CLEAN.replace(' ', '\u00A0'),
            "%YAML 1.2\n---\n" + CLEAN + "...\n",
            CLEAN + "\u001A",
            CLEAN.replace(": ", ":\t"),
            CLEAN.replace("family: packing", "FAMILY: Packing\nVersion: 1.0"),
            CLEAN.replace("3x2", "3 × 2"),
            CLEAN.replace("3x2", "“2X3”"),
            CLEAN.replace("3x2", "|\n  # # #\n  # # #"),
            CLEAN.replace("1-2", "1 – 2"),
            CLEAN.replace("#.", "#"),
            CLEAN.replace("#.", "#_"),
            CLEAN.replace("#.", "#-"),
            CLEAN.replace("#.", "■□").replace('#', '■'),
            CLEAN.replace("#.", "⬛⬜").replace('#', '⬛'),
            CLEAN.replace("#.", "#,.").replace("##", "#,#"),
            CLEAN.replace('#', 'N'),
            CLEAN.replace("|\n      #.\n      ##", "Trominoes.l"),
            "{\n\t\"family\": \"packing\", \"name\": \"W\\u00fcrfel\", \"board\": [\"###\", \"###\"], \"author\": null,\n\t\"pieces\": [{\"count\": 2, \"shape\": \"#.\\n##\"}]\n}");
    return Stream.concat(
        typed.map(text -> text.getBytes(UTF_8)),
        Stream.of("UTF-16", "x-UTF-16LE-BOM", "windows-1252")
            .map(name -> CLEAN.getBytes(Charset.forName(name))));
  }

  @ParameterizedTest
  @MethodSource("sameDesign")
  void givesTheCleanResult(byte[] file) {
    Design design = read(file);
    assertThat(design.name()).isEqualTo("Würfel");
    assertThat(design.count().rawCount()).isEqualTo(2);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments("", "my.yaml: the file is empty"),
        arguments("hello", "line 1: this is not a design"),
        arguments("a\0b", "line 1: this is not text"),
        arguments(
            CLEAN.replace("family", "famly"),
            "line 1: unknown key 'famly'; did you mean 'family'?"),
        arguments(
            CLEAN.replace("pieces", "peices"),
            "line 4: unknown key 'peices'; did you mean 'pieces'?"),
        arguments(CLEAN + "colors: [b]", "line 9: unknown key 'colors'; did you mean 'colours'?"),
        arguments(
            CLEAN + "Board: 2x2", "line 9: the key 'Board' is given twice; it is also on line 3"),
        arguments(CLEAN + "version: 2", "line 9: this release reads version 1"),
        arguments(CLEAN + "flip: no", "line 9: flip must be true or false"),
        arguments(
            CLEAN + "touch: corner", "line 9: touch cannot be 'corner'; did you mean 'corners'?"),
        arguments(CLEAN + "corner-touches: 1", "line 9: corner-touches needs 'touch: none'"),
        arguments(CLEAN + "choose: 1", "line 5: with choose"),
        arguments(CLEAN + "colours: [black]", "line 9: a colour is the one letter"),
        arguments(
            CLEAN + "fixed: |\n  ...A",
            "line 10: the fixed piece A lies off the board, in column 4"),
        arguments(CLEAN + "colours: red", "line 9: a colour is the one letter"),
        arguments(CLEAN.replace("#.", "10"), "line 7: 0 may mean a cell or a gap"),
        arguments(CLEAN + "\n    ##", "line 10: this looks like a row of the picture"),
        arguments(CLEAN.replace("|\n      #.\n      ##", "\"sma\""), "did you mean 'soma'?"),
        arguments(CLEAN.replace("1-2", "2-1"), "line 5: the count '2-1' runs backwards"),
        arguments(CLEAN.replace("1-2", "-1"), "line 5: count must be a whole number"),
        arguments(CLEAN.replace("|", ""), "line 6: shape has no value"),
        arguments(CLEAN.replace("|", "").replace("#.", ".#"), "line 7: shape cannot be '.#'"),
        arguments(CLEAN.replace("|", ">"), "line 6: shape cannot be"),
        arguments(
            CLEAN.replace("      ##", "    ##"), "line 8: this looks like a row of the picture"),
        arguments(CLEAN.replace("      ##", "       ##"), "line 8: this row of shape has a space"),
        arguments(CLEAN.replace("#.", "#*"), "line 7: this row of shape has '*'"),
        arguments(CLEAN.replace("3x2", "[3, 2]"), "write a size as 3x2"),
        arguments(CLEAN.replace("3x2", "['3', '4', '5']"), "write a size as 3x4x5"),
        arguments(CLEAN.replace("3x2", "[6x10]"), "write a size as 6x10"),
        arguments("family: galaxies\nboard: [7, 7]", "write a size as 7x7"),
        arguments(CLEAN.replace("|\n      #.\n      ##", "[2, 1]"), "shape is a list of numbers"),
        arguments(CLEAN + "fixed: |\n  A0\n  AA", "0 may mean a piece or a gap"),
        arguments("family: packing\nboard: 3x2\npieces: |\n  ##\n\n  ##", "make it a list"),
        arguments("family: packing\nboard: 3x2\npieces: |\n  ##.##", "make it a list"),
        arguments("family: packing\nboard: 3x2\npieces: |\n  AAB\n  ABB", "make it a list"),
        arguments("board: 3x2\nsource: https://puzz.link/p?tentaisho/3/3/j2fk2e", "'family'"),
        arguments(CLEAN.replace("|\n      #.\n      ##", "Y"), "line 6: 'Y' is not a named set"),
        arguments(
            CLEAN.replace("|\n      #.\n      ##", "pentominoes.Q"),
            "the members of pentominoes are F I L N P T U V W X Y Z"),
        arguments(
            CLEAN.replace("  - count", "\t- count"), "line 5: this line is indented with a tab"),
        arguments(CLEAN.replace("Würfel", "a: b"), "line 2: this is not valid YAML"),
        arguments(CLEAN.replace("3x2", "0x2"), "line 3: the board has no cell"),
        arguments(CLEAN.replace("3x2", "99999999999999999999x2"), "past the limit of 10000"),
        arguments(
            CLEAN.replace("3x2", "101x100"), "line 3: the board has 10100 cells, past the limit"),
        arguments(
            "{family: packing, board: 100x100, pieces: hexominoes}",
            "the limit is 200000 placements"),
        arguments(
            "{family: packing, board: 1x1, pieces: [" + "soma, ".repeat(200) + "]}",
            "the limit of 1000"),
        arguments("[".repeat(50_000), "nested deeper than the limit"),
        arguments("#".repeat(3 << 20), "larger than the limit of 2 MiB"));
  }

  @ParameterizedTest(name = "{1}")
  @MethodSource("faults")
  void namesTheFileThePlaceAndTheCause(String text, String message) {
    assertThatThrownBy(() -> read(text.getBytes(UTF_8)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("my.yaml")
        .hasMessageContaining(message);
  }

  @Test
  void warnsOfWhatMayBeASlip() {
    assertThat(Soleproof.parse(CLEAN.replace("##", ".B") + "colours: [b]").warnings())
        .containsExactly(
            "text, line 8: 'B' is not among the colours, so it is a plain cell",
            "text, line 6: this shape is in separate parts, which will move as one piece");
    assertThat(Soleproof.parse(CLEAN.replace("3x2", "3x2x2\nflip: false")).warnings())
        .singleElement()
        .asString()
        .contains("line 4: 'flip: false' changes nothing");
    assertThat(Soleproof.parse(CLEAN.replace("##", "AB")).warnings())
        .singleElement()
        .asString()
        .contains("read as one piece");
    for (String text :
        List.of(
            CLEAN.replace("#.", "#o"),
            CLEAN.replace("3x2", "[XXX, XoX]"),
            CLEAN.replace("3x2", "['###', '#x#']"))) {
      assertThat(Soleproof.parse(text).warnings())
          .singleElement()
          .asString()
          .contains("write . for a gap");
    }
    assertThat(Soleproof.parse(CLEAN.replace("#.", "#.\n")).warnings())
        .singleElement()
        .asString()
        .contains("starts a further layer");
  }

  @Property(tries = 1500, seed = "7")
  void aDamagedFileIsReadOrRefusedButNeverCrashes(@ForAll long seed) {
    var random = new Random(seed);
    var text = new StringBuilder(CLEAN + "colours: [b, w]\nfixed: |\n  A\n  AA\n");
    String symbols = "#.?:-|>[]{}&*!%'\"\\,\n\t 0x9é";
    for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
      int at = random.nextInt(text.length());
      text.replace(
          at,
          at + random.nextInt(3),
          String.valueOf(symbols.charAt(random.nextInt(symbols.length()))));
    }
    try {
      assertThat(Soleproof.parse(text.toString()).check()).isNotInstanceOf(Verdict.Unknown.class);
    } catch (BadInputException e) {
      assertThat(e).hasMessageStartingWith("text");
    }
  }
}
