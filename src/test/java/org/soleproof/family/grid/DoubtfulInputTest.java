package org.soleproof.family.grid;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.soleproof.Design;
import org.soleproof.Soleproof;

/** Input that would be another puzzle if a part of it were passed over. */
class DoubtfulInputTest {
  private static long count(String text) {
    return Soleproof.parse(text).count().count().longValueExact();
  }

  @Test
  void givenBordersInASavedFileAreNotDropped() {
    assertThatThrownBy(() -> count("pzprv3\nfillomino\n1\n2\n. . \n. . \nX \n"))
        .hasMessageContaining("given borders");
  }

  @Test
  void anUnknownFlagLeavesTheKnownOneBesideIt() {
    Design design = Soleproof.parse("https://puzz.link/p?country/ex/3/2/90g");
    assertThat(design.export("design")).contains("skip-rooms: true");
    assertThat(design.ignored()).isNotEmpty();
  }

  @Test
  void aNumberIsNotPartedFromItsArrow() {
    assertThatThrownBy(() -> count("family: yajilin\ngrid: |\n  1>..\n  0>..\n"))
        .hasMessageContaining("put spaces");
  }

  @Test
  void anEscapedPercentSignIsOneClue() {
    String link = "https://puzz.link/p?sashigane/3/2/";
    assertThat(count(link + "%25o")).isEqualTo(count(link + "%o")).isEqualTo(2);
  }
}
