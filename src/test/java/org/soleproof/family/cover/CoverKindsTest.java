package org.soleproof.family.cover;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.campaign.Answer;
import org.soleproof.campaign.Question;
import org.soleproof.campaign.Sample;
import org.soleproof.cli.Outcome;
import org.soleproof.family.Puzzle;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Count;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

class CoverKindsTest {
  private static final String TILES =
      "family: edges\nboard: 2x2\nborder: W\ntiles: [WWAB, WWBA, WWAA, WWAA]\n";
  private static final String TREES =
      "family: decomposition\ngraph: cube\npieces: [{edges: a-b-c-d, count: any}]\n";
  private static final String TANS =
      "family: packing\nboard: {polygon: [[0, 0], [3, 0], [3, 2], [2, 3], [1, 3], [0, 2]]}\npieces: tangram\n";

  @TempDir Path folder;

  private static Outcome run(String design, String... arguments) {
    return Outcome.run(design, false, arguments);
  }

  @ParameterizedTest
  @ValueSource(strings = {"cover", "lcg", "sat4j", "choco", "cpsat"})
  void everyBackendAgreesWithBruteForce(String backend) {
    var random = new Random(backend.length());
    for (Function<Random, Sample> kind :
        List.<Function<Random, Sample>>of(
            EdgeSamples::tiles,
            EdgeSamples::tower,
            CoverSamples::graph,
            CoverSamples::polygons,
            CoverSamples::lights)) {
      for (Sample sample :
          Stream.generate(() -> kind.apply(random))
              .limit(5)
              .filter(
                  each ->
                      !backend.equals("cover")
                          || !each.text().matches("(?s).*(components|lights).*"))
              .toList()) {
        Question question = sample.questions().get(0);
        Answer expected = question.bruteForce().get();
        if (expected.solutions() < 100) {
          assertThat(question.product().apply(Soleproof.parse(sample.text()), backend))
              .as(sample.text())
              .isEqualTo(expected);
        }
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"edges/four-cubes", "packing/tangram-square", "edges/heads-and-tails"})
  void aUniqueDesignIsCertified(String name) {
    String certificate = folder.resolve("certificate").toString();
    assertThat(
            run("", "check", "instances/" + name + ".yaml", "--certificate", certificate).status())
        .isZero();
    assertThat(run("", "verify", certificate).out()).contains("ACCEPTED");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {TREES, TANS, "family: edges\nboard: 2x2\ntiles: [AAAB, AABB, ABAB, ABBB]\n"})
  void aRepairMakesItUnique(String design) throws IOException {
    JsonNode advice = new ObjectMapper().readTree(run(design, "advise", "-", "--json").out());
    assertThat(Soleproof.parse(advice.get("repairs").get(0).get("text").asText()).check())
        .isInstanceOf(Verdict.Unique.class);
  }

  @ParameterizedTest
  @ValueSource(strings = {TILES, TREES, TANS})
  void theRulesRefuseAMissingPartAndADoubledOne(String text) {
    Puzzle puzzle = Instance.parse(text).puzzle();
    Solution solution = Soleproof.parse(text).check().solutions().get(0);
    List<String> parts = solution.overlays().get("parts");
    assertThat(puzzle.violation(solution)).isEmpty();
    for (List<String> changed :
        List.of(
            parts.subList(1, parts.size()),
            Stream.concat(parts.stream().skip(1), Stream.of(parts.get(1))).toList(),
            List.of("nonsense"))) {
      assertThat(
              puzzle.violation(new Solution(solution.grid(), Map.of(), Map.of("parts", changed))))
          .isPresent();
    }
  }

  @Test
  void countsHaveNoLimit() {
    // Two colours on each of the 112 inner and 32 outer sides.
    Count count =
        Soleproof.parse(
                "family: edges\nboard: 8x8\ntiles: "
                    + Stream.of("AAAA", "AAAB", "AABB", "ABAB", "ABBB", "BBBB")
                        .map(tile -> "{sides: " + tile + ", count: any}")
                        .toList())
            .count(Options.defaults().withSymmetry(Symmetry.NONE));
    assertThat(count.count()).isEqualTo(BigInteger.TWO.pow(144));
    assertThat(
            Soleproof.parse("family: packing\nboard: 14x14\npieces: [{shape: '##', count: 98}]")
                .count()
                .rawCount())
        .isEqualTo(new BigInteger("112202208776036178000000"));
  }

  @Test
  void aSweepOfTilesSortsEachSet() throws IOException {
    JsonNode sweep =
        new ObjectMapper()
            .readTree(
                run(
                        "family: edges\nboard: 2x2\nborder: W\nchoose: 4\ntiles: [{sides: WWAA, count: 4}, WWAB, WWBA, WWBB]\n",
                        "sweep",
                        "-",
                        "--json")
                    .out());
    // All of AA; two AA with AB and BA; one of each.
    assertThat(List.of(sweep.get("subsets").asInt(), sweep.get("unique").asInt()))
        .containsExactly(8, 3);
  }

  @Test
  void designMakesUniqueTiles() throws IOException {
    String text =
        new ObjectMapper()
            .readTree(
                run("", "design", "--family", "edges", "--size", "4x3", "--halves", "--json").out())
            .get("text")
            .asText();
    assertThat(Soleproof.parse(text).check(Options.defaults().withBackend("sat4j")))
        .isInstanceOf(Verdict.Unique.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{family: edges, board: 2x2, tiles: [A B C]}|four sides",
        "{family: edges, board: 2x2, tiles: [{paths: [NE, N]}]}|at most once",
        "{family: edges, board: 2x2, tiles: [ABCD], fixed: [r3c1 ABCD]}|not a cell of the board",
        "{family: packing, board: {polygon: [[0, 0], [2, 2], [2, 0], [0, 3]]}, pieces: tangram}|crosses itself",
        "{family: packing, board: {polygon: [[0, 0], [2.5, 0], [0, 2]]}, pieces: tangram}|whole numbers",
        "{family: packing, board: 4x2, pieces: tangram, touch: none}|not for polygons",
        "{family: packing, board: {polygon: [[0, 0], [199, 0], [0, 197]]}, pieces: tangram}|limit",
        "{family: decomposition, graph: a-b b-a, pieces: [a-b]}|twice",
        "{family: decomposition, graph: cub, pieces: [a-b]}|tetrahedron"
      })
  void aFaultIsNamed(String text, String cause) {
    assertThatThrownBy(() -> Soleproof.parse(text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void aFixedPartKeepsItsPieceWhenOthersAreLeftOut() throws IOException {
    String paths =
        "{family: decomposition, graph: a-b-c-d, pieces: [{edges: w-x-y-z, count: 0}, x-y, x-y-z], fixed: [3 b-c-d]}";
    assertThat(Soleproof.parse(Soleproof.parse(paths).export("design")).check())
        .isInstanceOf(Verdict.Unique.class);
    for (String fixed : List.of("2 G G G G", "3 B B B B")) {
      JsonNode sweep =
          new ObjectMapper()
              .readTree(
                  run(
                          "{family: edges, choose: 2, cubes: [RRRRRR, GGGGGG, BBBBBB], fixed: ["
                              + fixed
                              + "]}",
                          "sweep",
                          "-",
                          "--json")
                      .out());
      assertThat(List.of(sweep.get("none").asInt(), sweep.get("unique").asInt()))
          .containsExactly(1, 2);
    }
  }

  @Test
  void likelySlipsAreNamed() {
    assertThat(
            Soleproof.parse(
                    "{family: edges, board: 1x1, tiles: [ABCD], fixed: [[r1c1, A, B, D, C]]}")
                .check()
                .toString())
        .contains("is not one of the tiles");
    assertThat(
            Soleproof.parse("{family: edges, board: 1x1, match: halves, tiles: [+A -A +B -B]}")
                .warnings())
        .singleElement()
        .asString()
        .contains("sign comes last");
    assertThat(
            Soleproof.parse(
                    "{family: packing, board: {polygon: [[-1, 0], [0, -1], [1, 0]]}, pieces: tangram}")
                .warnings())
        .singleElement()
        .asString()
        .contains("moved by (1,1)");
    assertThatThrownBy(() -> Soleproof.parse("family: heaps\nheaps: 1,200"))
        .hasMessageContaining("thousands");
  }
}
