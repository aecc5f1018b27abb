package org.soleproof.family.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.soleproof.Design;
import org.soleproof.Inner;
import org.soleproof.Soleproof;
import org.soleproof.advice.AdviceContract;
import org.soleproof.advice.Adviser;
import org.soleproof.advice.Diagnosis;
import org.soleproof.job.Settings;
import org.soleproof.result.Count;
import org.soleproof.view.ClaimedSolutions;

class PackingAdviceTest {
  private static Diagnosis advise(String yaml) {
    Design design = Soleproof.parse("{family: packing, " + yaml + "}");
    return Adviser.advise(
        Inner.of(design),
        Settings.defaults().withThreads(1).withPatience(Duration.ofMinutes(5)),
        Inner.of(design).check(Settings.defaults()),
        shown -> shown.get(0));
  }

  @Property(tries = 60, seed = "8")
  void theAdviceAgreesWithAllSolutions(@ForAll long seed) {
    AdviceContract.cover(
        AdviceContract.hold(Soleproof.parse(RandomSketches.ofCubes(seed, 0).yaml())),
        "none",
        "unique",
        "multiple",
        "many");
  }

  @Test
  void aClashNamesOnlyThePiecesThatDoNotFitTogether() {
    assertThat(
            advise(
                    "board: 5x3, holes: any, pieces: [{name: dot, shape: '#'}, pentominoes.X,"
                        + " {name: slab, shape: ['###', '###']}, {name: bar, shape: '####'}]")
                .clash())
        .hasSize(2)
        .contains("the piece X")
        .doesNotContain("the piece dot");
  }

  @Test
  void weakPiecesAndPartsAreNamed() {
    assertThat(
            advise(
                    "board: ['###.#', '###.#'], pieces: [{name: L, count: 2, shape: ['#.', '##']},"
                        + " {name: I, shape: '##'}]")
                .remarks())
        .anyMatch(remark -> remark.startsWith("2 pieces are equal (L)"))
        .contains(
            "Symmetric pieces have fewer positions to try: I, L.",
            "L1 + L2 form a symmetric part, which can be turned as one.");
    assertThat(
            advise(
                    "board: ['##.##', '##.##', '##.##', '.....', '#....'], pieces: [{name: P,"
                        + " shape: ['##', '##', '#.']}, {name: a, count: 2, shape: '#'}, {name: I,"
                        + " count: 2, shape: '###'}]")
                .remarks())
        .anyMatch(remark -> remark.contains("can swap places with"));
  }

  @Test
  void aColourTellsEqualPiecesApart() {
    List<String> steps =
        advise(
                "board: ['###.', '##..', '....', '#.##'], pieces: [{name: S, shape: ['##', '##']},"
                    + " {name: a, shape: '#'}, {name: b, shape: '#', distinct: true}, {name: I,"
                    + " shape: '##'}]")
            .repairs()
            .stream()
            .flatMap(repair -> repair.steps().stream())
            .toList();
    assertThat(steps).anyMatch(step -> step.startsWith("give the piece"));
  }

  @Test
  void nearSolutionsAreCounted() {
    Count near =
        Soleproof.parse(
                "{family: packing, board: 6x5, touch: none, corner-touches: 1, pieces:"
                    + " [pentominoes.F, pentominoes.N, pentominoes.V]}")
            .count();
    assertThat(
            advise("board: 6x5, touch: none, pieces: [pentominoes.F, pentominoes.N, pentominoes.V]")
                .remarks())
        .contains("Near-solutions, where pieces touch at just one point: " + near.count() + ".");
  }

  @Test
  void aTypedSolutionMayUseEachOfTwoDistinctTwins() {
    Design design =
        Soleproof.parse(
            "{family: packing, board: 2x2, pieces: [{name: a, shape: '##', distinct: true}, {name:"
                + " b, shape: '##', distinct: true}]}");
    assertThat(
            Inner.of(design)
                .puzzle()
                .violation(ClaimedSolutions.read(Inner.of(design), "11\n22", "claim")))
        .isEmpty();
  }
}
