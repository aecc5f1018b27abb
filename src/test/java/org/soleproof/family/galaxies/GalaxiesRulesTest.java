package org.soleproof.family.galaxies;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Soleproof;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;
import org.soleproof.result.Solution;

class GalaxiesRulesTest {
  private static Optional<String> violation(String dots, String grid, String picture) {
    List<String> rows = List.of(grid.split("/", -1));
    return Soleproof.parse(
            "{family: galaxies, board: "
                + (rows.get(0).length() + 1) / 2
                + "x"
                + rows.size()
                + ", white: "
                + dots
                + "}")
        .unwrap(GalaxiesPuzzle.class)
        .orElseThrow()
        .violation(
            new Solution(rows, Map.of(), Map.of("picture", List.of(picture.split("/", -1)))));
  }

  @ParameterizedTest
  @CsvSource({
    "r1c2 r1c3 r1c4, 2 1 2 3 2, ....., r1c1 is joined to no dot",
    "r1c1 r1c3, 1 2 2, ..., has r1c2 but not the cell opposite",
    "r1c1 r1c2, 1 1, .., has r1c2 but not the cell opposite",
    "r1c1 r1c3 r1c2, 1 2 1, ..., r1c3 has no galaxy of its own",
    "r1c2, . 1 ., ..., r1c1 is joined to no dot",
    "r1c2, 1 1 1, .#., the picture does not follow",
    "r1.5c1.5, 1 2/2 1, ../.., lacks a cell that its dot touches",
    "r1c2, 1 1 1, .., the picture does not follow"
  })
  void namesTheRuleThatIsBroken(String dots, String grid, String picture, String rule) {
    assertThat(violation(dots, grid, picture)).get().asString().contains(rule);
  }

  @Test
  void acceptsAnyLabels() {
    assertThat(violation("r1c2 r2c1 r2c2.5", "a a a/c b b", ".../...")).isEmpty();
  }

  @Test
  void sharesNoCodeWithTheSearchOrTheModel() {
    noClasses()
        .that()
        .haveSimpleName("GalaxiesRules")
        .should()
        .dependOnClassesThat()
        .haveNameMatching(".*\\.(model\\..*|Pair.*|Claims|GalaxiesEncoder|ReachSearch)")
        .orShould()
        .callMethod(Board.class, "opposite", int.class, Site.class)
        .orShould()
        .callMethod(Board.class, "neighbour", int.class, int.class)
        .check(new ClassFileImporter().importPackagesOf(GalaxiesRules.class));
  }
}
