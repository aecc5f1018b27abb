package org.soleproof.family.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.advice.AdviceContract;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.result.Symmetry;

/** What every genre on the class path must do, held to its rule check on every filling. */
class GenreContractTest {
  private static final String GENRES = "org.soleproof.family.grid.TinySheet#genres";

  private static List<TinySheet> samples(Genre genre, int count) {
    var random = new Random(1);
    return Stream.generate(() -> TinySheet.random(genre, random)).limit(count).toList();
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void everyBackendFindsJustWhatTheRuleCheckAllows(Genre genre) {
    Set<Integer> counts = new HashSet<>();
    for (TinySheet tiny : samples(genre, 40)) {
      Set<Filling> expected = tiny.solutions();
      counts.add(Math.min(2, expected.size()));
      Design design = Soleproof.parse(tiny.text());
      for (String backend : List.of("auto", "sat4j", "choco", "cpsat")) {
        List<Filling> found = new ArrayList<>();
        design.solve(
            Options.defaults().withThreads(1).withBackend(backend),
            solution -> found.add(FillingText.read(tiny.sheet(), solution.grid())));
        assertThat(found)
            .as(backend + " on " + tiny.text())
            .containsExactlyInAnyOrderElementsOf(expected);
      }
      for (Symmetry symmetry : Symmetry.values()) {
        assertThat(design.count(Options.defaults().withSymmetry(symmetry)).count())
            .as(symmetry + " on " + tiny.text())
            .isEqualTo(tiny.orbits(expected, symmetry));
      }
    }
    assertThat(counts).contains(0, 1);
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void filesAndLinksAreReadAsTheyWereWritten(Genre genre) {
    for (TinySheet tiny : samples(genre, 100)) {
      Design design = Soleproof.parse(tiny.text());
      assertThat(design.export("design").replace("version: 1\n", "")).isEqualTo(tiny.text());
      if (genre.spec().link().isPresent()) {
        assertThat(Soleproof.parse(design.export("puzzlink")).export("design"))
            .isEqualTo(design.export("design"));
      }
    }
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void adviceAgreesWithTheListOfSolutions(Genre genre) {
    assertThat(
            samples(genre, 30).stream()
                .map(tiny -> AdviceContract.hold(Soleproof.parse(tiny.text()))))
        .contains("none", "unique");
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void aTrueClueKeepsItsSolution(Genre genre) {
    for (TinySheet tiny : samples(genre, 30)) {
      for (Filling solution : tiny.solutions()) {
        assertThat(genre.puzzle(tiny.sheet()).trueClues(solution))
            .allSatisfy(
                clue -> assertThat(genre.check(tiny.sheet().with(clue), solution)).isEmpty());
      }
    }
  }
}
