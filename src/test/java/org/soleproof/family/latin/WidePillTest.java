package org.soleproof.family.latin;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.soleproof.Soleproof;

/** Lines at the edges of their rules, as SudokuSolver reads them. */
class WidePillTest {
  @Test
  void aPillJoinsTheDigitsOfItsNumbers() {
    // Of the 24 first rows, just 1 10 20 90 and 1 10 90 20 fit, as 110; each has 24 squares.
    assertThat(count("[1, 10, 20, 90]")).isEqualTo(48);
    // Here only 1 and 2 fit, as 12.
    assertThat(count("[1, 2, 0, 12]")).isEqualTo(48);
  }

  private static long count(String symbols) {
    return Soleproof.parse(
            "{family: latin, symbols: " + symbols + ", clues: [arrow at R1C3 R1C4 from R1C1 R1C2]}")
        .count()
        .rawCount()
        .longValue();
  }

  @Test
  void aDoubleArrowOfTwoCellsSaysNothing() {
    String json =
        "{\"size\":2,\"grid\":[[{},{}],[{},{}]],\"doublearrow\":[{\"lines\":[[\"R1C1\",\"R1C2\"]]}]}";
    assertThat(Soleproof.parse(json).count().rawCount()).isEqualTo(2);
  }
}
