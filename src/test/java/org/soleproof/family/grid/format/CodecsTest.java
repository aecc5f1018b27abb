package org.soleproof.family.grid.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.soleproof.document.Place;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.LinkBody;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

class CodecsTest {
  private static final List<Site> ROW = Sites.CELLS.on(new Board(50, 1));

  @Test
  void numbersTakeAsManyDigitsAsTheyNeed() {
    Map<Site, Integer> values =
        Map.of(ROW.get(0), 15, ROW.get(1), 16, ROW.get(3), 256, ROW.get(25), Alphabet.UNKNOWN);
    String text = "f-10g+100zg.zj";
    assertThat(Codecs.NUMBERS.write(values, ROW)).isEqualTo(text);
    assertThat(read(text)).isEqualTo(values);
    assertThatThrownBy(() -> read("-1")).hasMessageContaining("ends in the middle");
  }

  private static Map<Site, Integer> read(String text) {
    return Codecs.NUMBERS.read(new LinkBody(text, new Place("a link", 1)), ROW);
  }
}
