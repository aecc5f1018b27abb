package org.soleproof.family.packing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.soleproof.Soleproof;

class MirrorTwinsTest {
  /**
   * Two left-handed pieces and a right-handed one share two slots, one of each hand. The third slot
   * is filled in two ways, which are mirror images if the pieces in the slots are twins.
   */
  @ParameterizedTest
  @CsvSource({"0-1, 1, 1, 1", "0-1, 0-1, 1, 3", "0-2, 1, 1-2, 1", "0-1, 1-2, 1, 1"})
  void theOrderOfThePiecesChangesNoCount(String a, String b, String c, int solutions) {
    List<String> pieces =
        new ArrayList<>(
            List.of(
                piece("A", a, "#..\\n###"),
                piece("B", b, "#..\\n###"),
                piece("C", c, "..#\\n###")));
    for (int order = 0; order < 6; order++) {
      Collections.swap(pieces, order % 2, order % 2 + 1);
      String design =
          "{family: packing, flip: false, board: \"#.......#\\n###...###\\n.........\\n...###...\","
              + " pieces: [{shape: '##'}, {shape: '#'}, "
              + String.join(", ", pieces)
              + "]}";
      assertThat(Soleproof.parse(design).count().count()).as(design).isEqualTo(solutions);
    }
  }

  private static String piece(String name, String count, String shape) {
    return "{name: %s, distinct: true, count: %s, shape: \"%s\"}".formatted(name, count, shape);
  }
}
