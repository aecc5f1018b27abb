package org.soleproof.family.galaxies;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.Stream;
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

class GalaxiesAdviceTest {
  @Property(tries = 300, seed = "7")
  void theAdviceAgreesWithAllSolutions(@ForAll long seed) {
    AdviceContract.cover(
        AdviceContract.hold(GalaxiesOracle.design(GalaxiesOracle.puzzle(seed, 9))),
        "none",
        "unique",
        "multiple");
  }

  /** Six areas of two solutions each: too many to list, and no single split is enough. */
  @Test
  void manySolutionsAreSurveyedByQuestionsAndRepairedStepByStep() {
    String grid =
        Stream.of(". o . _ ", "o x o _ ", ". o . _ ")
            .map(row -> row.repeat(6).strip())
            .collect(joining("\n\n"));
    Design design = Soleproof.parse("family: galaxies\ngrid: |\n" + grid.indent(2));
    assertThat(AdviceContract.hold(design)).isEqualTo("many");
    Diagnosis advice =
        Adviser.advise(
            Inner.of(design),
            Settings.defaults().withThreads(1).withPatience(Duration.ofMinutes(5)),
            Inner.of(design).check(Settings.defaults()),
            shown -> shown.get(0));
    assertThat(advice.repairs())
        .singleElement()
        .satisfies(repair -> assertThat(repair.steps()).hasSize(6));
  }
}
