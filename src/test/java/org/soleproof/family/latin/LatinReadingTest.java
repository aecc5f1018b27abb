package org.soleproof.family.latin;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.result.BadInputException;

class LatinReadingTest {
  private static final String LINE =
      ".......2.3..68......83.24..7.....69..51...7..4...1......7.28.5..831.6.........18.";
  private static final String JSON =
"""
{"size":4,"grid":[[{},{},{},{"value":4,"given":true}],[{},{},{},{}],[{},{},{},{}],[{},{},{"value":2,"given":true},{}]],"killercage":[{"cells":["R3C1","R3C2"],"value":"3"}],"thermometer":[{"lines":[["R1C1","R1C2","R1C3"]]}],"difference":[{"cells":["R2C1","R3C1"]}]}""";
  private static final String PACKED =
      "N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTQA3AQwBsBXOJVNCSmAOwQBcNGiAuskIVR5ISPJTiEsnJA0GTAEws2nHnxiiBQkAGsItWjAwBjamiaEQZmMbD4QAJQDMAYQCMIVG/fKQPUVGBBBXEEFUbgALUwBbAHs4mG5TfFBaCA4YR3gCF08vHwL/YudC8N1IkGwIADM60047dNt7Wly8F2Ui3w9vAUEiIA=";
  private static final String TATHAM = "https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/";

  private static String rows(String blank, String between, String end) {
    return IntStream.range(0, 9)
        .mapToObj(
            row ->
                String.join(between, LINE.substring(9 * row, 9 * row + 9).split("", 0))
                        .replace(".", blank)
                    + end)
        .collect(joining());
  }

  private static String with(String keys) {
    return JSON.substring(0, JSON.length() - 1) + "," + keys + "}";
  }

  private static String firstCell(String keys) {
    return JSON.replaceFirst("\\{}", "{" + keys + "}");
  }

  private static String tatham(String game, String id) {
    return TATHAM + game + ".html#" + id;
  }

  static Stream<String> sudokus() {
    String boxed =
        rows(".", "", "\n")
            .replaceAll("(?m)^(...)(...)(...)$", "$1|$2|$3")
            .replaceAll("((?:.*\n){3})(?=.)", "$1---+---+---\n");
    return Stream.of(
        LINE,
        LINE.replace('.', '0') + "\r\n",
        LINE.replace('.', '*'),
        LINE.replace("...", "…"),
        LINE + ":1",
        "id7,\"" + LINE + "\",2.3",
        rows("0", ",", ",").substring(0, 161),
        rows(".", "", " "),
        rows(".", "", "\n"),
        "#DA name\n#AAn author\n" + rows(".", "", "\r\n"),
        "[Puzzle]\n" + rows(".", "", "\n"),
        boxed,
        "*-----------*\n" + boxed + "*-----------*\n",
        rows("0", " ", "\n"),
        rows("", "\t", "\n"),
        rows("", "\t", "\n").replaceAll("\t+\n", "\n"),
        rows("", ",", "\r\n"),
        rows("", ",", ",\n"),
        rows("", ",", "\n") + ",,,,,,,,\n",
        "sep=;\n" + rows("\"\"", ";", "\n"),
        rows(" ", " | ", " |\n").replaceAll("(?m)^(?=.)", "| "),
        "family: latin\nsize: 9x9\nboxes: 3x3\ngivens: |\n" + boxed.indent(2));
  }

  @ParameterizedTest
  @MethodSource("sudokus")
  void aSudokuIsTheSameInEveryForm(String text) {
    Design design = Soleproof.parse(text);
    assertThat(design.export("line")).isEqualTo(LINE + "\n");
    assertThat(design.warnings()).isEmpty();
  }

  @Test
  void aSpreadsheetKeepsItsEmptyLastRowAndColumn() {
    assertThat(Soleproof.parse("1\t\t\t\n\t\t2\t\n\t3\t\t\n\t\t\t\n").export("design"))
        .contains("size: 4", "  . 3 . .\n  . . . .\n");
  }

  static Stream<Arguments> solved() {
    String small = "1234 3412 2143 4321";
    return Stream.of(
        arguments(JSON, small),
        arguments(JSON.replace(",", ",\n  "), small),
        arguments("https://www.f-puzzles.com/?load=" + PACKED, small),
        arguments(
            "https://f-puzzles.com/?load="
                + PACKED.replace("/", "%2F").replace("=", "%3D")
                + "&x=1",
            small),
        arguments("https://sudokupad.app/fpuzzles" + PACKED + "?setting-nogrid=1", small),
        arguments("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles" + PACKED, small),
        arguments("https://sudokupad.app/fpuz" + PACKED, small),
        arguments(
            with(
                "\"futureline\":[],\"antiking\":false,\"solution\":[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]"),
            small),
        arguments(tatham("solo", "2x2:1f3_4f1"), "1324 2413 4132 3241"),
        arguments(
            tatham("solo", "2x3:a5f6a2e4_5_4_3e1a4f1a"),
            "152634 346521 621345 435162 213456 564213"),
        arguments(tatham("solo", "4j:b2b2d3b4b,ba_a_b_a_aad"), "1324 3241 4132 2413"),
        arguments(tatham("solo", "2x2k:p,aaa__baa__a___a_,7a3a5_5a8a7d5a"), "4321 2143 3214 1432"),
        arguments(
            tatham("unequal", "4:0,0,0,0L,0D,0L,0,0U,0,0,0,0,0,0,0,0,"), "4123 2314 1432 3241"),
        arguments(
            tatham("unequal", "4a:0D,0R,0DL,0,0UD,0RD,0UDL,0D,1U,0URD,0UL,0UD,0,0UR,0L,0U,"),
            "3124 2431 1342 4213"),
        arguments(tatham("keen", "4:b_aabaa_6a__,a9s2m16d2m6s2d2"), "2341 4213 1432 3124"),
        arguments(tatham("towers", "4://2//////2/2/1/////,e2h2a"), "2413 3241 4132 1324"),
        arguments("https://puzz.link/p?sudoku/4/4/1l34l1", "1324 2413 4132 3241"));
  }

  @ParameterizedTest
  @MethodSource("solved")
  void aPuzzleHasItsSolutionBeforeAndAfterWriting(String text, String solution) {
    Design design = Soleproof.parse(text);
    assertThat(design.warnings()).isEmpty();
    for (Design each : List.of(design, Soleproof.parse(design.export("design")))) {
      assertThat(each.check().solutions())
          .map(found -> String.join("/", found.grid()).replace(" ", "").replace('/', ' '))
          .containsExactly(solution);
    }
  }

  static Stream<Arguments> keys() {
    String lines = "\":[{\"lines\":[[\"R1C1\",\"R1C2\",\"R1C3\"]]}]";
    return Stream.concat(
        Stream.of(
                "renban",
                "nabner",
                "palindrome",
                "between line",
                "region-sum line",
                "entropic line",
                "modular line",
                "zipper line",
                "double-arrow",
                "slow-thermometer")
            .map(
                name ->
                    arguments(
                        with("\"" + name.replaceAll("[- ]", "") + lines),
                        name.replace(" line", "") + " at R1C1 R1C2 R1C3")),
        Stream.of(
            arguments(with("\"whispers" + lines), "whispers 2 at"),
            arguments(with("\"diagonal+\":true"), "diagonals: rising"),
            arguments(with("\"negative\":[\"xv\"]"), "negative-xv"),
            arguments(
                with(
                    "\"arrow\":[{\"cells\":[\"R1C1\"],\"lines\":[[\"R1C1\",\"R1C2\"],[\"R1C1\",\"R2C1\"]]}]"),
                "arrow at R2C1 from R1C1"),
            arguments(
                with(
                    "\"littlekillersum\":[{\"cell\":\"R0C3\",\"direction\":\"DL\",\"value\":\"5\"}]"),
                "little-killer 5 at R1C2 R2C1"),
            arguments(
                with("\"sandwichsum\":[{\"cell\":\"R5C2\",\"value\":\"0\"}]"),
                "sandwich 0 at R5C2"),
            arguments(with("\"xv\":[{\"cells\":[\"R1C1\",\"R1C2\"],\"value\":\"V\"}]"), "xv 5 at"),
            arguments(
                with("\"clone\":[{\"cells\":[\"R1C1\"],\"cloneCells\":[\"R3C2\"]}]"),
                "clone at R1C1 and R3C2"),
            arguments(
                with("\"boxindexer\":[{\"cells\":[\"R1C1\",\"R1C2\"]}]"), "box-indexer at R1C2"),
            arguments(
                with("\"extraregion\":[{\"cells\":[\"R1C1\",\"R3C3\"]}]"),
                "extra-region at R1C1 R3C3"),
            arguments(with("\"minimum\":[{\"cell\":\"R1C1\"}]"), "minimum at R1C1"),
            arguments(firstCell("\"givenPencilMarks\":[1,3]"), "candidates 1 3 at R1C1"),
            arguments(firstCell("\"parity\":\"Odd\""), "odd at R1C1"),
            arguments(firstCell("\"region\":-1,\"_region\":-1"), "extra-region at R1C2 R2C1 R2C2"),
            arguments(firstCell("\"region\":null"), "extra-region at R1C2 R2C1 R2C2")));
  }

  @ParameterizedTest
  @MethodSource("keys")
  void eachKeyOfFpuzzlesBecomesItsClue(String json, String clue) {
    assertThat(Soleproof.parse(json).export("design")).contains(clue);
  }

  static Stream<Arguments> ignored() {
    return Stream.of(
        arguments(with("\"ruleset\":\"No 5s.\""), "free text"),
        arguments(
            with("\"text\":[{\"cells\":[\"R1C1\"],\"value\":\">\"}]"), "drawings are ignored"),
        arguments(firstCell("\"c\":\"#ff0000\""), "cell colours"),
        arguments(firstCell("\"value\":3"), "not givens are ignored, in R1C1"),
        arguments(firstCell("\"centerPencilMarks\":[3]"), "pencil marks"),
        arguments(
            with("\"solution\":[2,1,3,4,3,4,1,2,1,2,4,3,4,3,2,1]"), "stored solution differs"),
        arguments(with("\"solution\":[1]"), "stored solution differs"),
        arguments(with("\"xsum\":[{\"cell\":\"R0C1\"}]"), "no value"),
        arguments(LINE + ":1:" + "1".repeat(81), "stored solution differs"),
        arguments("Anti-knight\n" + rows(".", "", "\n"), "'Anti-knight' is no row"),
        arguments(
            "[Puzzle]\n" + rows(".", "", "\n") + "[State]\n" + rows("1", "", "\n"), "[State]"));
  }

  @ParameterizedTest
  @MethodSource("ignored")
  void whatIsIgnoredIsToldAndChangesNothing(String text, String warning) {
    Design design = Soleproof.parse(text);
    assertThat(design.warnings()).singleElement().asString().contains(warning);
    assertThat(design.check().solutions())
        .isEqualTo(Soleproof.parse(text.startsWith("{") ? JSON : LINE).check().solutions());
  }

  private static Arguments design(String keys, String message) {
    return arguments("family: latin\n" + keys.replace(';', '\n'), message);
  }

  static Stream<Arguments> faults() {
    return Stream.of(
        arguments(with("\"sweeper\":[{}]"), "'sweeper' is unknown"),
        arguments(with("\"negative\":[\"kropki\"]"), "'kropki'"),
        arguments(firstCell("\"doubler\":true"), "'doubler' in R1C1"),
        arguments(JSON.replace("\"value\":\"3\"", "\"unique\":\"no\""), "'unique' in killercage"),
        arguments(JSON.replace("\"3\"", "\"<9\""), "'<9'"),
        arguments(JSON.replace("R3C2", "R5C2"), "R5C2 is outside"),
        arguments(JSON.replace("\"value\":4", "\"value\":5"), "digits are 1 to 4"),
        arguments(JSON.substring(0, 150), "not valid JSON"),
        arguments("https://f-puzzles.com/?load=" + PACKED.substring(0, 90), "cut short"),
        arguments("https://f-puzzles.com/?id=abcdefg", "short link"),
        arguments("https://puzz.link/p?sudoku/4/4/1.", "R1C2 holds a question mark"),
        arguments("https://puzz.link/p?sudoku/5/5/1", "side 4, 6"),
        arguments(LINE.substring(1), "80 characters"),
        arguments(LINE.replaceFirst("2", "O"), "character 8"),
        arguments(rows(".", "", "\n").substring(1), "8 cells"),
        arguments(rows(".", "", "\n").repeat(2).substring(10), "17 rows"),
        arguments(tatham("solo", "2x2:1f3"), "make 8 cells"),
        arguments(tatham("solo", "9x9:a"), "limit"),
        arguments(tatham("keen", "4:_999999999,a1"), "walls"),
        arguments(tatham("unequal", "2:0U,0,0,0,"), "out of the grid"),
        arguments(tatham("towers", "2x2:1f3"), "starts with its size"),
        design("size: 32", "limit of 31"),
        design("size: 0", "1 or more"),
        design("size: 4;boxes: 2x3", "6 cells"),
        design("size: 3;symbols: [A, B]", "lists 2"),
        design("symbols: [A, .]", "empty cell"),
        design("symbols: [A, 'B C']", "no space"),
        design("size: 2;regions: [AA, AB]", "region 'A' has 3 cells"),
        design("size: 2;givens: |;  1.;  .3", "line 5: row 2 of the givens has '3'"),
        design("size: 2;givens: |;  1.", "1 row"),
        design("size: 2;givens: |;  1.;  ..;;  1.;  ..", "squares is 1"),
        design("size: 4;clues: [kiler 3 at R1C1]", "did you mean 'killer'"),
        design("size: 4;clues: [sum at R1C1]", "no value"),
        design("size: 4;clues:;  - killer: R1C1", "no colon"),
        design("size: 4;clues: [arrow at R1C1]", "its bulb"),
        design("size: 4;clues: [sandwich 3 at R1C1]", "not beside"),
        design("size: 4;clues: [odd at R1C1 in square 2]", "no square 2"),
        design("symbols: [A, B];clues: [odd at R1C1]", "needs numbers"),
        design("size: 4;clues: [neighbours sum > 3 at R1C1 R2C2]", "share a side"),
        design("size: 4;clues: [all-given sum > 3 within regions]", "needs boxes"),
        design("size: 4;clues: [thermometer 3 at R1C1 R1C2]", "takes no value"));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultIsNamed(String text, String message) {
    assertThatThrownBy(() -> Soleproof.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void damagedInputIsReadOrRefusedButNeverCrashes() {
    var random = new Random(1);
    List<String> samples =
        Stream.concat(
                sudokus(), Stream.concat(solved(), keys()).map(each -> (String) each.get()[0]))
            .toList();
    int refused = 0;
    for (int round = 0; round < 1500 * RandomPuzzles.ROUNDS; round++) {
      var text = new StringBuilder(samples.get(round % samples.size()));
      int at = random.nextInt(text.length());
      text.replace(
          at,
          Math.min(text.length(), at + random.nextInt(4)),
          random.nextBoolean() ? "" : String.valueOf(text.charAt(random.nextInt(text.length()))));
      try {
        String written = Soleproof.parse(text.toString()).export("design");
        assertThat(Soleproof.parse(written).export("design")).isEqualTo(written);
      } catch (BadInputException e) {
        refused++;
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void anySymbolSurvivesWriting() {
    String written =
        Soleproof.parse(
                "family: latin\nsymbols: ['#', at, '|', 'null', '-1', square, '--', R1C1]\nclues: [candidates at R1C1 square at R1C1]\ngivens: ['# at | null -1 square -- R1C1'"
                    + ", '. . . . . . . .'".repeat(7)
                    + "]")
            .export("design");
    assertThat(written)
        .contains("  # at | null -1 square -- R1C1\n", "candidates at R1C1 square at R1C1");
    assertThat(Soleproof.parse(written).export("design")).isEqualTo(written);
  }

  @Test
  void aLinkIsPackedAsFpuzzlesPacksIt() {
    String link = Soleproof.parse("{family: latin, size: 4, boxes: 2x2}").export("fpuzzles-link");
    assertThat(link)
        .isEqualTo(
            "https://www.f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uyyooA\n");
    assertThatThrownBy(
            () ->
                Soleproof.parse("{family: latin, size: 4, clues: [sum 3 at R1C1]}")
                    .export("fpuzzles"))
        .hasMessageContaining("the sum 3 at R1C1");
  }

  @Test
  void aPuzzleThatFpuzzlesCanSayKeepsItsSolutionsThere() {
    int written = 0;
    for (int seed = 0; seed < 260 * RandomPuzzles.ROUNDS; seed++) {
      var puzzles = new RandomPuzzles(seed);
      Design design =
          RandomPuzzles.design(puzzles.small(List.of(puzzles.pick(RandomPuzzles.plainKinds()))));
      try {
        String link = design.export("fpuzzles-link");
        assertThat(Set.copyOf(RandomPuzzles.solve(Soleproof.parse(link), Options.defaults())))
            .as(link)
            .isEqualTo(Set.copyOf(RandomPuzzles.solve(design, Options.defaults())));
        written++;
      } catch (BadInputException e) {
        assertThat(e).hasMessageContaining("has no way to say");
      }
    }
    assertThat(written).isGreaterThan(40);
  }
}
