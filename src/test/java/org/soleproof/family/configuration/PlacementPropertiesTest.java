package org.soleproof.family.configuration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.Inner;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.advice.AdviceContract;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.campaign.Edits;
import org.soleproof.diagram.Diagram;
import org.soleproof.diagram.RandomDiagrams;
import org.soleproof.family.Advisable;
import org.soleproof.family.Puzzle;
import org.soleproof.family.Writable;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;
import org.soleproof.result.Count;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** Every way to solve a placement is held to a walk through all permutations. */
class PlacementPropertiesTest {
  @ParameterizedTest
  @CsvSource({
    "auto, , 300",
    "sat4j, clauses, 150",
    "sat4j, tables, 50",
    "sat4j, plain, 50",
    "choco, clauses, 25",
    "choco, tables, 25",
    "choco, plain, 15",
    "cpsat, clauses, 10",
    "cpsat, tables, 10"
  })
  void solutionsAndCountsEqualBruteForce(String backend, @Nullable String encoding, int rounds) {
    var random = new Random((backend + encoding).hashCode());
    int solvable = 0;
    for (int round = 0; round < rounds; round++) {
      PlacementSample sample = PlacementSample.random(random);
      Symmetry symmetry = round % 4 == 0 ? Symmetry.NONE : Symmetry.FULL;
      Options options =
          Options.defaults().withBackend(backend).withSymmetry(symmetry).withThreads(1);
      options = encoding == null ? options : options.withEncoding(encoding);
      Function<Ints, String> className = sample.className(symmetry);
      List<Ints> all = sample.solutions();
      List<String> classes = all.stream().map(className).distinct().sorted().toList();
      Design design = Soleproof.parse(Soleproof.parse(sample.text()).export("design"));
      List<Solution> listed = new ArrayList<>();
      for (Count count : List.of(design.solve(options, listed::add), design.count(options))) {
        assertThat(count.complete()).isTrue();
        assertThat(count.count()).as(sample.text()).isEqualTo(classes.size());
        assertThat(count.rawCount()).as(sample.text()).isEqualTo(all.size());
      }
      assertThat(listed.stream().map(sample::placement).map(className).sorted().toList())
          .as(sample.text())
          .isEqualTo(classes);
      assertThat(design.check(options).solutions().stream().map(sample::placement).map(className))
          .doesNotHaveDuplicates()
          .hasSize(Math.min(2, classes.size()));
      solvable += all.isEmpty() ? 0 : 1;
    }
    assertThat(solvable).isBetween(1, rounds - 1);
  }

  @Property(tries = 80, seed = "5")
  void theAdviceAgreesWithAllSolutions(@ForAll long seed) {
    AdviceContract.cover(
        AdviceContract.hold(Soleproof.parse(PlacementSample.random(new Random(seed)).text())),
        "none",
        "multiple");
  }

  @Test
  void theAdviceFindsTheFixedWordsThatCanGo() {
    Design design =
        Soleproof.parse(
            "{family: configuration, words: DIG ERG MAD MEN NAG RAT RIM TED TIN, fixed: {n1: DIG,"
                + " n2: ERG, n3: MAD, n4: MEN, n5: NAG}}");
    assertThat(AdviceContract.hold(design)).isEqualTo("unique");
  }

  @Test
  void theRuleCheckerAcceptsTheSolutionsAlone() {
    var random = new Random(1);
    for (int round = 0; round < 60; round++) {
      PlacementSample sample = PlacementSample.random(random);
      Puzzle puzzle = Soleproof.parse(sample.text()).unwrap(Puzzle.class).orElseThrow();
      assertThat(
              RandomDiagrams.permutations(sample.words().size()).stream()
                  .filter(placement -> puzzle.violation(sample.solution(placement)).isEmpty())
                  .toList())
          .isEqualTo(sample.solutions());
      assertThat(puzzle.violation(sample.solution(Ints.of(new int[sample.words().size()]))))
          .isPresent();
    }
  }

  /** The placements that the clue model has without one clue, read through its slots. */
  private static Set<Ints> without(String clue, PlacementSample sample) throws Stopped {
    Puzzle puzzle = Inner.of(Soleproof.parse(sample.text())).puzzle();
    Advisable.ClueModel clues = puzzle.as(Advisable.class).orElseThrow().clueModel(Symmetry.NONE);
    Model whole = clues.encoding().model();
    var builder = new ModelBuilder();
    for (Variable variable : whole.variables()) {
      assertThat(
              variable.answer()
                  ? builder.answerVariable(variable.min(), variable.max())
                  : builder.helperVariable(variable.min(), variable.max()))
          .isEqualTo(variable);
    }
    IntStream.range(0, whole.constraints().size())
        .filter(index -> !whole.clueName(index).equals(Optional.of(clue)))
        .forEach(index -> builder.add(whole.constraints().get(index)));
    Set<Ints> found = new HashSet<>();
    try (Session session =
        Backends.named("sat4j").open(builder.build(), new Run(1, 1, Optional.empty()))) {
      for (var next = session.next(); next.isPresent(); next = session.next()) {
        Answer answer = next.get();
        Map<String, String> nodes = new HashMap<>();
        for (Advisable.Slot slot : clues.slots()) {
          IntStream.range(0, slot.values().size())
              .filter(value -> answer.has(slot.literals().get(value)))
              .forEach(value -> nodes.put(slot.name(), slot.values().get(value)));
        }
        Solution solution = clues.encoding().decoder().apply(puzzle, answer).view();
        assertThat(solution.nodes()).isEqualTo(nodes);
        found.add(sample.placement(solution));
        session.block(answer);
      }
    }
    return found;
  }

  @Test
  void withoutAClueTheModelIsThatOfThePuzzleWithoutIt() throws Stopped {
    var random = new Random(2);
    for (int round = 0; round < 40; round++) {
      PlacementSample sample = PlacementSample.random(random);
      Diagram diagram = sample.diagram();
      var fewerLines =
          new PlacementSample(
              sample.words(),
              new Diagram(diagram.nodes(), diagram.lines().subList(1, diagram.lines().size())),
              sample.hit(),
              sample.fixed());
      assertThat(
              without(
                  "the line " + String.join(" ", diagram.namesOn(diagram.lines().get(0))), sample))
          .isEqualTo(Set.copyOf(fewerLines.solutions()));
      Advisable puzzle = Soleproof.parse(sample.text()).unwrap(Advisable.class).orElseThrow();
      assertThat(puzzle.removableClues()).hasSize(sample.fixed().size());
      List<Set<Ints>> freed = new ArrayList<>();
      for (String clue : puzzle.removableClues()) {
        freed.add(without(clue, sample));
      }
      assertThat(freed)
          .containsExactlyInAnyOrderElementsOf(
              sample.fixed().keySet().stream()
                  .map(node -> Edits.without(sample.fixed(), node))
                  .map(left -> new PlacementSample(sample.words(), diagram, sample.hit(), left))
                  .map(looser -> Set.copyOf(looser.solutions()))
                  .toList());
      assertThat(
              puzzle
                  .without(Set.copyOf(puzzle.removableClues()))
                  .as(Writable.class)
                  .orElseThrow()
                  .writeKeys())
          .doesNotContain("fixed");
    }
  }

  @Test
  void eachEditKeepsOneSolutionAndRulesOutItsRival() {
    var random = new Random(3);
    int edits = 0;
    for (int round = 0; round < 60; round++) {
      Design design = Soleproof.parse(PlacementSample.random(random).text());
      if (design.check() instanceof Verdict.Multiple two) {
        Solution keep = two.solutions().get(0);
        Solution rival = two.solutions().get(1);
        Advisable puzzle = design.unwrap(Advisable.class).orElseThrow();
        assertThat(puzzle.edits(keep, keep)).isEmpty();
        for (Advisable.Edit edit : puzzle.edits(keep, rival)) {
          Advisable.Edited edited = edit.result().get();
          Puzzle reread =
              Soleproof.parse(
                      "family: configuration\n"
                          + edited.puzzle().as(Writable.class).orElseThrow().writeKeys())
                  .unwrap(Puzzle.class)
                  .orElseThrow();
          assertThat(reread.violation(edited.kept())).isEmpty();
          assertThat(reread.violation(rival).orElseThrow()).contains("where it is fixed");
          edits++;
        }
      }
    }
    assertThat(edits).isGreaterThan(20);
  }

  @ParameterizedTest
  @ValueSource(strings = {"auto", "sat4j", "choco"})
  void aHugeGroupIsNotListed(String backend) {
    String pairs =
        IntStream.range(0, 24)
            .mapToObj(word -> Character.toString('A' + word / 2) + Character.toString('一' + word))
            .toList()
            .toString();
    Count count =
        Soleproof.parse("{family: configuration, words: " + pairs + "}")
            .count(Options.defaults().withBackend(backend));
    assertThat(count.count()).isOne();
    assertThat(count.rawCount()).isEqualTo(479_001_600L << 12);
  }
}
