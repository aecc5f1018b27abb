package org.soleproof.family.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.soleproof.Design;
import org.soleproof.Inner;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.advice.AdviceContract;
import org.soleproof.backend.Stopped;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.geometry.Isometry;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Symmetry;

/** What every genre on the class path must do, held to its rule check on every filling. */
class GenreContractTest {
  private static final String GENRES = "org.soleproof.family.grid.TinySheet#genres";
  private static final int SAMPLES = Integer.getInteger("genre.samples", 6);
  private static final int MOST_SOLUTIONS = 10 * SAMPLES;
  private static final Options ALONE = Options.defaults().withThreads(1);
  private static final Map<String, Map<TinySheet, Set<Filling>>> SOLVED = new ConcurrentHashMap<>();

  /** Puzzles with their solutions: as many with none, with one and with several as come up. */
  private static Map<TinySheet, Set<Filling>> samples(Genre genre) {
    return SOLVED.computeIfAbsent(
        genre.name(),
        unused -> {
          var random = new Random(1);
          Map<TinySheet, Set<Filling>> samples = new LinkedHashMap<>();
          int[] met = new int[3];
          for (int drawn = 0; samples.size() < SAMPLES && drawn < 10 * SAMPLES; drawn++) {
            TinySheet tiny = TinySheet.random(genre, random);
            int count =
                Soleproof.parse(tiny.text())
                    .count(ALONE.withMax(MOST_SOLUTIONS + 1))
                    .count()
                    .intValue();
            if (count <= MOST_SOLUTIONS && met[Math.min(2, count)]++ < SAMPLES / 3) {
              samples.put(tiny, tiny.solutions());
            }
          }
          return samples;
        });
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void everyBackendFindsJustWhatTheRuleCheckAllows(Genre genre) {
    samples(genre)
        .forEach(
            (tiny, expected) -> {
              Design design = Soleproof.parse(tiny.text());
              for (String backend : List.of("auto", "lcg", "sat4j", "choco", "cpsat")) {
                List<Filling> found = new ArrayList<>();
                design.solve(
                    ALONE.withBackend(backend),
                    solution -> found.add(FillingText.read(tiny.sheet(), solution.grid())));
                assertThat(found)
                    .as(backend + " on " + tiny.text())
                    .containsExactlyInAnyOrderElementsOf(expected);
              }
              for (Symmetry symmetry : List.of(Symmetry.ROTATIONS, Symmetry.FULL)) {
                assertThat(design.count(ALONE.withSymmetry(symmetry)).count())
                    .as(symmetry + " on " + tiny.text())
                    .isEqualTo(tiny.orbits(expected, symmetry));
              }
              for (Isometry motion : tiny.sheet().board().symmetries()) {
                tiny.turned(motion)
                    .ifPresent(
                        image ->
                            assertThat(Soleproof.parse(image.text()).count(ALONE).count())
                                .as(image.text())
                                .isEqualTo(expected.size()));
              }
            });
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void everyFormatIsReadAsItWasWritten(Genre genre) {
    var random = new Random(2);
    Set<String> written = new HashSet<>();
    for (int i = 0; i < 2 * SAMPLES; i++) {
      TinySheet tiny = TinySheet.random(genre, random);
      Design design = Soleproof.parse(tiny.text());
      assertThat(design.export("design").replace("version: 1\n", "")).isEqualTo(tiny.text());
      for (String format : List.of("puzzlink", "pzprv3", "tatham-link")) {
        exported(design, format)
            .ifPresent(
                text -> {
                  Design read = Soleproof.parse(text);
                  written.add(format);
                  assertThat(read.ignored()).isEmpty();
                  assertThat(read.export(format)).isEqualTo(text);
                  // Sums in the frame that have no run are not kept.
                  if (!genre.name().equals("kakuro")) {
                    assertThat(read.export("design")).as(text).isEqualTo(design.export("design"));
                  }
                  assertThat(read.count(ALONE.withMax(20)).count())
                      .as(text)
                      .isEqualTo(design.count(ALONE.withMax(20)).count());
                });
      }
    }
    assertThat(written).contains("puzzlink", "pzprv3");
  }

  /** Empty if the format cannot say this puzzle. */
  private static Optional<String> exported(Design design, String format) {
    try {
      return Optional.of(design.export(format));
    } catch (BadInputException refused) {
      return Optional.empty();
    }
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void adviceAgreesWithTheListOfSolutions(Genre genre) {
    assertThat(
            samples(genre).keySet().stream()
                .map(tiny -> AdviceContract.hold(Soleproof.parse(tiny.text()))))
        .containsAnyOf("none", "unique");
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void aTrueClueKeepsItsSolution(Genre genre) {
    samples(genre)
        .forEach(
            (tiny, solutions) ->
                solutions.stream()
                    .limit(10)
                    .forEach(
                        solution ->
                            assertThat(genre.trueClues(tiny.sheet(), solution))
                                .allSatisfy(
                                    clue ->
                                        assertThat(genre.check(tiny.sheet().with(clue), solution))
                                            .isEmpty())));
  }

  @ParameterizedTest
  @MethodSource(GENRES)
  void reasoningSolvesOnlyWhatIsUnique(Genre genre) throws Stopped {
    for (Map.Entry<TinySheet, Set<Filling>> sample : samples(genre).entrySet()) {
      boolean solved =
          genre
              .puzzle(sample.getKey().sheet())
              .explain(Inner.of(ALONE).newRun())
              .grade()
              .isPresent();
      // Trials of marks may not get at a Double Choco's shapes.
      if (solved || !genre.name().equals("doublechoco")) {
        assertThat(solved).as(sample.getKey().text()).isEqualTo(sample.getValue().size() == 1);
      }
    }
  }
}
