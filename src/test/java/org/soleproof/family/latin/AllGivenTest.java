package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;

class AllGivenTest {
  /** In this square 3 and 4 are neighbours four times, and no other pair adds up to more than 6. */
  @ParameterizedTest
  @CsvSource({
    "sum > 6, neighbours sum > 6, 1",
    "sum > 6, neighbours sum = 7, 1",
    "sum = 7, neighbours sum > 6, 1",
    "sum > 6, sum 7, 1",
    "sum > 6, killer 7, 1",
    "sum > 6, product 12, 1",
    "sum > 6, neighbours sum > 5, 0",
    "sum > 6, difference 1, 0",
    "sum > 6, killer, 0"
  })
  void aMarkCountsIfItImpliesTheCondition(String condition, String mark, int solutions) {
    var text =
        new StringBuilder(
            "family: latin\nsize: 4\nboxes: 2x2\ngivens: ['1234', '3412', '2143', '4321']\nclues:\n"
                + "- all-given "
                + condition
                + " within regions\n");
    for (String pair : new String[] {"R1C3 R1C4", "R2C1 R2C2", "R3C3 R3C4", "R4C1 R4C2"}) {
      text.append("- ").append(mark).append(" at ").append(pair).append('\n');
    }
    Design design = Soleproof.parse(text.toString());
    assertThat(design.count().count()).isEqualTo(solutions);
    assertThat(design.count(Options.defaults().withBackend("sat4j")).count()).isEqualTo(solutions);
  }
}
