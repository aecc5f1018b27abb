package org.soleproof.family.grid;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.soleproof.Design;
import org.soleproof.GeneratorBuilder;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Site;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Verdict;

/** The runner proves each puzzle from its text, so a design that comes back is unique. */
class GenreDesignTest {
  private static final Options ALONE = Options.defaults().withThreads(1);

  static Stream<String> families() {
    return TinySheet.genres().stream().map(Genre::name).filter(name -> !name.equals("galaxies"));
  }

  private static Design made(GeneratorBuilder request) {
    return request.run(ALONE).get(0);
  }

  private static Sheet sheetOf(Design design) {
    return design.unwrap(GridData.class).orElseThrow().sheet();
  }

  @ParameterizedTest
  @MethodSource("families")
  void everyGenreIsDesignedAndDrawn(String family) {
    Design design = made(Soleproof.generator(family).with("size", "6x6"));
    assertThat(design.check(ALONE.withBackend("sat4j"))).isInstanceOf(Verdict.Unique.class);
    assertThat(design.export("svg-answer")).isNotEqualTo(design.export("svg"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "slitherlink",
        "akari",
        "yajilin",
        "nurikabe",
        "heyawake",
        "norinori",
        "simpleloop"
      })
  void aSymmetricLayoutLooksTheSameAfterAHalfTurn(String family) {
    Sheet sheet =
        sheetOf(made(Soleproof.generator(family).with("size", "6x6").with("layout", "half-turn")));
    Set<Site> places = sheet.values(sheet.spec().clues().get(0)).keySet();
    assertThat(places.stream().map(site -> new Site(10 - site.x(), 10 - site.y())))
        .isNotEmpty()
        .hasSameElementsAs(places);
  }

  @ParameterizedTest
  @ValueSource(strings = {"nonogram", "tapa", "aqre"})
  void aSolutionShowsThePicture(String family) {
    Design design =
        made(Soleproof.generator(family).from("###.\n#.#.\n#.##\n...#\n".getBytes(UTF_8)));
    assertThat(design.check().solutions().get(0).grid())
        .containsExactly("# # # .", "# . # .", "# . # #", ". . . #");
  }

  @ParameterizedTest
  @CsvSource({
    "kurodoko, two shaded cells share the side r1c1.5",
    "nurikabe, no solution that keeps the rules",
    "masyu, cannot show a picture"
  })
  void aPictureThatBreaksTheRulesIsRefused(String family, String message) {
    assertThatThrownBy(
            () -> made(Soleproof.generator(family).from("##.\n##.\n...\n".getBytes(UTF_8))))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }
}
