package org.soleproof.family.packing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.packing.rules.PackingLimits;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** The counts here are those of BurrTools 0.7.1. */
class XmpuzzleTest {
  private static final String DOMINOES =
      file("2 1 1 ##, 2 2 1 ####", problem("", "<shape id='0' count='2'/>", 1, ""));

  /** Each shape is its three sizes and its cells. */
  private static String file(String shapes, String problems) {
    return "<?xml version=\"1.0\"?>\n<puzzle version='2'><gridType type='0'/><colors><color red='0' green='0' blue='0'/><color red='9' green='9' blue='9'/></colors>\n<shapes>"
        + Stream.of(shapes.split(", "))
            .map(
                shape ->
                    shape.replaceAll(
                        "(\\d+) (\\d+) (\\d+) (.*)",
                        "<voxel x='$1' y='$2' z='$3' type='0'>$4</voxel>"))
            .collect(joining())
        + "</shapes>\n<problems>"
        + problems
        + "</problems><comment>by nobody</comment></puzzle>";
  }

  private static String problem(String attributes, String pieces, int result, String pairs) {
    return "<problem "
        + attributes
        + "><shapes>"
        + pieces
        + "</shapes><result id='"
        + result
        + "'/><bitmap>"
        + pairs
        + "</bitmap></problem>";
  }

  private static byte[] gzip(byte[] bytes) throws IOException {
    var packed = new ByteArrayOutputStream();
    try (var output = new GZIPOutputStream(packed)) {
      output.write(bytes);
    }
    return packed.toByteArray();
  }

  private static Design read(byte[] bytes) {
    return Soleproof.entries(new ByteArrayInputStream(bytes), "file")
        .findFirst()
        .orElseThrow()
        .design();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "2 1 1 ##, 3 2 1 ###### | assemblies='99' | <shape id='0' count='3'/> | | 2",
        "2 1 1 ##, 3 2 1 ###### | | <shape id='0' count='2'/><shape id='0'/> | | 4",
        "2 1 1 ##, 3 2 1 ++++++ | | <shape id='0' min='1' max='3'/> | | 10",
        "2 1 1 ##, 3 2 1 ++++++ | maxHoles='2' | <shape id='0' min='1' max='3'/> | | 7",
        "2 1 1 ##, 3 2 1 ++++++ | maxHoles='0' | <shape id='0' count='1'/> | | 3",
        "2 1 1 #1#, 2 1 1 #1#2 | | <shape id='0'/> | | 0",
        "2 1 1 #1#, 2 1 1 #1#2 | | <shape id='0'/> | <pair piece='0' result='1'/> | 1",
        "2 1 1 #1#, 2 1 1 #1#2 | | <shape id='0'/> | <pair piece='1' result='0'/> | 0",
        "2 1 1 #1#, 3 1 1 +1#2+ | | <shape id='0'/> | <pair piece='0' result='0'/><pair piece='0' result='1'/> | 4"
      })
  void countsAsBurrToolsDoesAlsoAfterAnExport(
      String shapes,
      @Nullable String attributes,
      String pieces,
      @Nullable String pairs,
      int count) {
    Design design =
        Soleproof.parse(
            file(
                shapes,
                problem(Objects.toString(attributes, ""), pieces, 1, Objects.toString(pairs, ""))));
    for (Design form :
        List.of(
            design,
            Soleproof.parse(design.export("design")),
            Soleproof.parse(design.export("xmpuzzle")))) {
      assertThat(form.count().count()).isEqualTo(count);
      assertThat(form.solve(Options.defaults().withBackend("sat4j"), solution -> {}).count())
          .isEqualTo(count);
    }
  }

  @Test
  void theExampleIsUnique() {
    assertThat(Soleproof.load(Path.of("instances/packing/three-piece-burr.xmpuzzle")).check())
        .isInstanceOf(Verdict.Unique.class);
  }

  /**
   * With its reduction BurrTools says 2: it merges cells that are always covered together, and
   * counts them as one hole.
   */
  @Test
  void holdsEveryAssemblyToTheHoleLimit() {
    assertThat(
            Soleproof.parse(
                    file(
                        "2 1 1 ##, 5 1 1 ++_++",
                        problem("maxHoles='1'", "<shape id='0' min='1' max='2'/>", 1, "")))
                .count()
                .count())
        .isEqualTo(1);
  }

  @Test
  void marksDistinctPiecesThatChangePlaces() {
    Design design =
        Soleproof.parse(
            file(
                "2 1 1 ##, 1 1 1 #, 5 1 1 #####",
                problem("", "<shape id='0'/><shape id='0'/><shape id='1'/>", 2, "")));
    List<Solution> all = new ArrayList<>();
    design.solve(Options.defaults().withSymmetry(Symmetry.NONE), all::add);
    Map<String, Solution> byRow =
        all.stream()
            .collect(Collectors.toMap(solution -> solution.grid().get(0), solution -> solution));
    assertThat(
            design.draw(
                requireNonNull(byRow.get("A A B B C")),
                Optional.ofNullable(byRow.get("B B A A C")),
                false))
        .startsWith("   A* A* B* B* C\n");
  }

  @Test
  void keepsGroupsAndCredit() {
    Design design =
        Soleproof.parse(
            file(
                "1 1 1 #, 4 1 1 ####",
                problem(
                    "",
                    "<shape id='0' count='2' group='3'/><shape id='0' count='2'><group group='1' count='1'/><group group='3' count='1'/></shape>",
                    1,
                    "")));
    String written = design.export("design");
    assertThat(written).contains("group: 3\n", "group: [1, 3]\n", "source: by nobody");
    assertThat(Soleproof.parse(Soleproof.parse(written).export("xmpuzzle")).export("design"))
        .contains("group: 3\n", "group: [1, 3]\n", "source: by nobody");
  }

  @Test
  void readsFilesAsTheyAreSaved() throws IOException {
    String odd =
        DOMINOES
            .replace("nobody", "J\u00fcrgen\u0001&#2;\nfamily: x")
            .replace("<shapes><v", "<plugin><shapes/></plugin><shapes><v")
            .replace("####", "##\n ##");
    for (byte[] bytes :
        List.of(
            gzip(odd.getBytes(StandardCharsets.ISO_8859_1)),
            odd.getBytes(StandardCharsets.UTF_16),
            ("\uFEFF\r\n" + odd + "\0").getBytes(UTF_8))) {
      assertThat(read(bytes).count().count()).isEqualTo(1);
      assertThat(read(bytes).source().orElseThrow()).startsWith("by J\u00fcrgen");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      value = {
        "type='0'/> | type='5'/> | line 2: grid type 5",
        "version='2' | version='3' | versions 1 and 2",
        ">####< | >###< | line 3: shape S2 has 3 cells, but its size says 4",
        ">####< | >##x#< | has 'x'",
        ">####< | >####64< | a colour past the last",
        ">##< | >++< | has no filled cell",
        "type='0'/> | type='2'/> | is no cell of the sphere grid",
        "id='1' | id='4294967295' | no result shape",
        "id='0' | id='2' | there are only 2 shapes",
        "count='2' | min='2' | lacks its attribute 'max'",
        "count='2' | min='2' max='1' | runs backwards",
        "problems> | ideas> | has no problem",
        "</puzzle> | \" \" | line 4: this BurrTools file is damaged"
      })
  void namesTheFault(String old, String changed, String message) {
    assertThatThrownBy(() -> Soleproof.parse(DOMINOES.replace(old, changed)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  @Test
  void resolvesNoEntity(@TempDir Path folder) throws IOException {
    Path cells = Files.writeString(folder.resolve("cells"), "####");
    String text =
        DOMINOES
            .replace(
                "<puzzle",
                "<!DOCTYPE puzzle [<!ENTITY cells SYSTEM '" + cells.toUri() + "'>]><puzzle")
            .replace("####", "&cells;");
    assertThatThrownBy(() -> Soleproof.parse(text))
        .hasMessageContaining("damaged")
        .hasMessageContaining("cells");
  }

  @Test
  void refusesWhatIsCutShortOrUnpacksTooLarge() throws IOException {
    byte[] whole = gzip(DOMINOES.getBytes(UTF_8));
    assertThatThrownBy(() -> read(Arrays.copyOf(whole, whole.length - 20)))
        .hasMessageContaining("cut short");
    byte[] huge = gzip(new byte[PackingLimits.XMPUZZLE_BYTES + 1]);
    assertThatThrownBy(() -> read(huge)).hasMessageContaining("limit of 64 MiB");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "flip: false | flip",
        "choose: 1 | choose",
        "fixed: ['AAA'] | fixed",
        "touch: none, corner-touches: 1 | corner-touches",
        "max-holes: 1 | max-holes"
      })
  void warnsOfWhatBurrToolsCannotSay(String keys, String key) {
    assertThat(
            Soleproof.parse(
                    "{family: packing, board: 4x4, holes: any, pieces: trominoes, " + keys + "}")
                .exportWarnings("xmpuzzle"))
        .singleElement()
        .asString()
        .contains("cannot say '" + key);
  }

  @Test
  void anUntouchableDesignGoesOutAsItsVertexDualWhereThatIsFaithful() {
    String start = "{family: packing, board: 5x4, touch: none, pieces: ";
    assertThat(Soleproof.parse(start + "trominoes}").export("xmpuzzle"))
        .contains("x=\"6\" y=\"5\" z=\"1\"");
    // Both ways up, the U has a rectangle for its dual.
    Design cup = Soleproof.parse(start + "pentominoes.U}");
    assertThat(cup.export("xmpuzzle")).contains("x=\"11\" y=\"9\" z=\"1\"");
    assertThat(Soleproof.parse(cup.export("xmpuzzle")).count().count())
        .isEqualTo(cup.count().count());
  }
}
