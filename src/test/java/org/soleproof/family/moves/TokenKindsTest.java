package org.soleproof.family.moves;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Soleproof;
import org.soleproof.backend.Stopped;
import org.soleproof.campaign.Edits;
import org.soleproof.cli.Outcome;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.diagram.DrawnGraph;
import org.soleproof.diagram.GraphReader;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.moves.search.Narrowing;
import org.soleproof.family.moves.search.StateSearch;
import org.soleproof.family.moves.search.StateSpace;
import org.soleproof.model.Ints;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

class TokenKindsTest {
  private static final List<Function<Random, TokenSample>> KINDS =
      List.of(
          TokenSample::maze,
          TokenSample::coins,
          TokenSample::permutation,
          TokenSample::tokensOrHanoi,
          TokenSample::ring,
          TokenSample::cars);

  private static Stream<TokenSample> samples(int each) {
    var random = new Random(5);
    return KINDS.stream().flatMap(kind -> Stream.generate(() -> kind.apply(random)).limit(each));
  }

  private static MovePuzzle puzzle(String text) {
    return Soleproof.parse(text).unwrap(MovePuzzle.class).orElseThrow();
  }

  private static JsonNode moves(String text, String... options) throws IOException {
    Outcome outcome =
        Outcome.run(
            text,
            false,
            Stream.concat(Stream.of("moves", "-", "--json"), Stream.of(options))
                .toArray(String[]::new));
    return new ObjectMapper().readTree(outcome.out());
  }

  @Test
  void statesDeadEndsAndListsAreThoseOfAPlainSearch() {
    samples(40).forEach(sample -> sample.search().assertSameAs(sample.text()));
  }

  @Test
  void aBoundOrBothEndsGiveAllShortestSolutions() throws Stopped {
    var random = new Random(2);
    Stream<String> tiles =
        Stream.generate(
                () ->
                    String.join(
                        "",
                        Edits.shuffled(List.of("1", "2", "3", "4", "5", "6", "7", "."), random)))
            .limit(12)
            .map(
                start ->
                    "family: sliding\nstart: ['%s', '%s']\ngoal: ['1234', '567.']\n"
                        .formatted(start.substring(0, 4), start.substring(4)));
    int narrowed = 0;
    for (String text : Stream.concat(tiles, samples(60).map(TokenSample::text)).toList()) {
      StateSpace space = puzzle(text).newSpace().states();
      if (space.bound().isPresent() || space.onlyGoal().isPresent()) {
        var plain = new StateSearch();
        plain.explore(space, PlainSearch.run(), 0);
        var search = new StateSearch();
        Narrowing.settle(search, space, PlainSearch.run());
        assertThat(search.shortestSolutions()).as(text).isEqualTo(plain.shortestSolutions());
        narrowed++;
      }
    }
    assertThat(narrowed).isGreaterThan(150);
  }

  @Test
  void theGroupDecidesWhetherThereIsASolution() {
    List<TokenSample> argued =
        samples(100).filter(sample -> puzzle(sample.text()).argument().isPresent()).toList();
    assertThat(argued)
        .hasSizeGreaterThan(110)
        .allMatch(
            sample ->
                puzzle(sample.text()).argument().orElseThrow().argue().isPresent()
                    == (sample.search().moves() == PlainSearch.UNSOLVED));
  }

  @Test
  void aGoalOutsideAVastGroupIsRefutedThoughItIsEven() throws IOException {
    JsonNode answer =
        moves(
            "family: permutation\ngenerators: {a: (1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 23), b: (3 17 10 7 9)(4 13 14 19 5)(8 18 11 12 23)(15 20 22 21 16)}\ngoal: (1 2 3)");
    assertThat(answer.get("reason").asText()).contains("group of 10,200,960 permutations");
  }

  @Test
  void theFifteenPuzzleIsSolvedByItsBound() {
    Verdict verdict =
        Soleproof.parse(
                "family: sliding\nstart: ['5134', '2.78', '96AC', 'DEBF']\ngoal: ['1234', '5678', '9ABC', 'DEF.']")
            .check();
    assertThat(MoveList.of(verdict.solutions().get(0))).hasSize(8);
  }

  @Test
  @EnabledIfEnvironmentVariable(named = "SOLEPROOF_SLOW", matches = "1")
  void bletReaches23Heads() throws IOException {
    assertThat(moves(Files.readString(Path.of("instances/moves/blet.yaml"))).get("most").asInt())
        .isEqualTo(23);
  }

  @Test
  void theHardestStartsOfTheEightPuzzleAreTwoWith31Moves() throws IOException {
    JsonNode answer =
        moves(
            "family: sliding\nstart: ['123', '456', '7.8']\ngoal: ['123', '456', '78.']",
            "--hardest");
    assertThat(List.of(answer.get("moves").asInt(), answer.get("hardestStarts").asInt()))
        .containsExactly(31, 2);
    assertThat(answer.get("start").toString())
        .isIn("[\"8 6 7\",\"2 5 4\",\"3 . 1\"]", "[\"6 4 7\",\"8 5 .\",\"3 2 1\"]");
  }

  @Test
  void theHardestStartMayLieBehindMovesThatCannotBeUndone() throws IOException {
    JsonNode answer =
        moves(
            "family: ring\nstart: ATTT\nrewrites: [A Z, A B, B C, C D, D Z]\ngoal: ZTTT",
            "--hardest");
    assertThat(answer.get("start").get(0).asText()).isEqualTo("B T T T");
  }

  @Test
  void coinsOnHexagonsAreRefutedByTheirLastMoves() throws IOException {
    assertThat(
            moves("family: coins\nlattice: hex\nstart: ['.#', '#.#']\ngoal: ['.', '.', '.#.#.#']")
                .get("verdict")
                .asText())
        .isEqualTo("none");
  }

  @Test
  void aReplayRefusesAMissingMoveAndAForeignOne() {
    samples(20)
        .filter(sample -> sample.search().moves() > 0)
        .forEach(
            sample -> {
              Solution way = Soleproof.parse(sample.text()).check().solutions().get(0);
              List<String> moves = MoveList.of(way);
              assertThat(puzzle(sample.text()).violation(way)).isEmpty();
              assertThat(
                      puzzle(sample.text())
                          .violation(MoveList.with(way, moves.subList(1, moves.size()))))
                  .isPresent();
              assertThat(puzzle(sample.text()).violation(MoveList.with(way, List.of("r1c1 to x"))))
                  .isPresent();
            });
  }

  @Test
  void aRushHourLineIsReadWithItsNumbersAndWrittenBack() {
    String sound = "BB.C..x..C..AA.C..............DDD...";
    String wrapped = "BB.C..x..C..AA.C.............DDD....";
    assertThat(Soleproof.parse("3 " + sound.replace('.', 'o') + " 99").family())
        .isEqualTo("sliding");
    assertThat(Outcome.run(sound, false, "export", "-", "--to", "rush-hour").out())
        .isEqualTo(sound + "\n");
    assertThatThrownBy(() -> Soleproof.parse(wrapped))
        .hasMessageContaining("the car D is not one straight row");
    assertThatThrownBy(() -> Soleproof.parse(sound + ".")).hasMessageContaining("has 37");
  }

  @Test
  void lightsTellTheirFewestPresses() throws IOException {
    assertThat(
            moves(Files.readString(Path.of("instances/moves/lights-out.yaml")))
                .get("moves")
                .asInt())
        .isEqualTo(15);
  }

  @ParameterizedTest
  @CsvSource({
    "tetrahedron, 6, 24",
    "cube, 12, 48",
    "octahedron, 12, 48",
    "dodecahedron, 30, 120",
    "icosahedron, 30, 120",
    "petersen, 15, 120",
    "complete 5, 10, 120",
    "grid 4x3, 17, 4",
    "cylinder 5x2, 15, 20",
    "torus 3x4, 24, 48",
    "path 4, 3, 2",
    "cycle 6, 6, 12"
  })
  void aNamedGraphHasItsEdgesAndSymmetries(String name, int edges, int order) throws Stopped {
    DrawnGraph graph =
        GraphReader.read(new Scalar(Place.of("test"), name, Scalar.Style.PLAIN), "graph");
    assertThat(graph.edges()).hasSize(edges);
    assertThat(Automorphisms.of(graph.diagram(), Ints.EMPTY, PlainSearch.run()).order())
        .isEqualTo(order);
  }
}
