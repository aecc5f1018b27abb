package org.soleproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Soleproof;

/** What a reader leaves out is said wherever an answer is. */
class IgnoredTest {
  private static final String GRID =
      "\"size\":4,\"grid\":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]";
  private static final String RULED =
      "{" + GRID + ",\"ruleset\":\"Normal sudoku rules apply. Corners are <b>odd.\"}";
  private static final String RULE = "the rules text 'Corners are <b>odd.'";
  private static final String BURR =
      """
      <puzzle version="2"><gridType type="0"/><shapes>
      <voxel x="2" y="1" z="1" type="0">##</voxel><voxel x="2" y="2" z="1" type="0">####</voxel>
      <voxel x="1" y="1" z="1" type="0" magnet="1">#</voxel></shapes>
      <problems><problem state="0"><shapes><shape id="0" count="2" group="1"/></shapes><result id="1"/><bitmap/></problem></problems>
      <comment popup="">Two dominoes</comment></puzzle>
      """;

  private static Outcome run(String input, String command) {
    return Outcome.run(input, false, (command + " -").split(" ", -1));
  }

  @ParameterizedTest
  @CsvSource({
    "check, latin", "count, latin", "solve, latin", "advise --patience 1s, latin",
    "explain, galaxies", "moves, sequential", "game, words", "sweep --choose 1, packing"
  })
  void everyCommandSaysItInItsHeadlineAndInJson(String command, String kind) throws IOException {
    String design =
        "name: Mine\nignored: [the moon]\nfamily: "
            + switch (kind) {
              case "galaxies" -> "galaxies\nboard: 1x1\nwhite: [r1c1]";
              case "sequential" -> "sequential\npieces: 1\nsteps: [{lower: [1]}]";
              case "words" -> "configuration\nwords: [AB, BC, CA]\ngame: {win: first-line}";
              case "packing" -> "packing\nboard: 2x2\npieces: [tetrominoes]";
              default -> "latin\nsize: 2\ngivens: ['1 .', '. .']";
            };
    Outcome text = run(design, command);
    assertThat(text.out().lines().filter(line -> line.startsWith("Mine: ")))
        .as(text.err())
        .singleElement()
        .asString()
        .endsWith("But this was ignored, and may be a rule: the moon.");
    assertThat(run(design, command + " --json").json().get(0).get("ignored"))
        .hasToString("[\"the moon\"]");
  }

  @Test
  void aWholePuzzleHasAnEmptyListAndKeepsItsWarning() throws IOException {
    String plain = "{" + GRID + ",\"ruleset\":\"Normal sudoku rules apply.\"}";
    assertThat(run(plain, "count --json").json().get(0).get("ignored")).hasToString("[]");
    Outcome text = run(plain, "count");
    assertThat(text.out().lines().findFirst().orElseThrow()).endsWith(": 288 solutions.");
    assertThat(text.err()).contains("(ruleset) are ignored");
  }

  @Test
  void designFilesThatAreMadeFromTheInputKeepTheAlarm(@TempDir Path folder) throws IOException {
    Outcome exported = run(RULED, "export --to design");
    assertThat(exported.err()).contains(RULE);
    Path repaired = folder.resolve("repaired.yaml");
    Outcome.run(RULED, false, "advise", "-", "--apply", repaired.toString());
    for (String text :
        List.of(exported.out(), Files.readString(repaired), run(RULED, "design").out())) {
      assertThat(Soleproof.parse(text).ignored()).containsExactly(RULE);
    }
    assertThat(Soleproof.parse(RULED).relabelled().ignored()).containsExactly(RULE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fpuzzles", "fpuzzles-link", "svg", "dimacs", "minizinc", "dlx"})
  void otherExportsSayThatTheyLackIt(String format) {
    assertThat(run(RULED, "export --to " + format).err()).contains("the export lacks", RULE);
  }

  @Test
  void aBookSaysItOnThePageInTheIndexAndInTheCsv(@TempDir Path folder) throws IOException {
    Path book = folder.resolve("book.html");
    Outcome.run(RULED + "\n{" + GRID + "}\n", false, "report", "-", "-o", book.toString());
    assertThat(Files.readString(book))
        .containsOnlyOnce("multiple, as read")
        .contains("in 1 of them", "Corners are &lt;b&gt;odd");
    assertThat(Files.readString(folder.resolve("book.csv"))).containsOnlyOnce(RULE);
    assertThat(Files.readString(folder.resolve("book-pages/1.html")))
        .containsPattern(
            "partial\" id=\"verdict\">This design has more[^<]*was ignored[^<]*Corners are &lt;b");
  }

  @Test
  void burrToolsFilesNameWhatTheFormatLacksIfThisProblemUsesIt() {
    assertThat(Soleproof.parse(BURR).ignored()).isEmpty();
    Design design =
        Soleproof.parse(
            BURR.replace("version=\"2\"", "version=\"2\" rotationPlay=\"0.1\"")
                .replace("<bitmap/>", "<bitmap/><hinge/>")
                .replace("group=\"1\"", "mirror=\"1\"")
                .replace(
                    "x=\"2\" y=\"1\" z=\"1\" type=\"0\">##",
                    "x=\"3\" y=\"1\" z=\"1\" type=\"0\">##+"));
    assertThat(design.ignored()).hasSize(4);
    assertThat(String.join("; ", design.ignored()))
        .contains("rotationPlay", "<hinge>", "'mirror' of <shape>", "variable cells");
  }

  @Test
  void puzzLinkFilesAndLinksNameWhatFollowsOrPrecedesThePuzzle() {
    String file = "pzprv3\ntentaisho\n1\n2\n.1.\n-1 \n0 0 \n";
    assertThat(
            Soleproof.parse(file + "info:{\n \"metadata\": {\n \"author\": \"Me\"\n }\n}")
                .ignored())
        .isEmpty();
    assertThat(
            Soleproof.parse(file + "info:{\n \"metadata\": {\n \"comment\": \"No squares\"\n }\n}")
                .ignored())
        .containsExactly("the author's comment");
    assertThat(Soleproof.parse(file + "No squares\n").ignored())
        .singleElement()
        .asString()
        .contains("No squares");
    assertThat(Soleproof.parse("https://puzz.link/p?sudoku/4/4/1u").ignored()).isEmpty();
    assertThat(Soleproof.parse("https://puzz.link/p?sudoku/x/4/4/1u").ignored())
        .containsExactly("the link's option 'x'");
    assertThat(Soleproof.parse("https://puzz.link/p?tentaisho/c/1/1/e").ignored())
        .containsExactly("the link's option 'c'");
  }

  @Test
  void wordsBesideAGridCountUnlessTheyOnlyLabelIt() {
    String grid = "1...\n....\n..2.\n....\n";
    assertThat(Soleproof.parse("Grid 01\n" + grid + "Normal sudoku rules apply").ignored())
        .isEmpty();
    assertThat(Soleproof.parse("Knights attack\n" + grid).ignored())
        .containsExactly("the text 'Knights attack'");
    String line = "1" + ".".repeat(80);
    assertThat(Soleproof.parse(line + " Monday 3.2").ignored()).isEmpty();
    assertThat(Soleproof.parse(line + " anti-knight").ignored())
        .singleElement()
        .asString()
        .contains("anti-knight");
  }
}
