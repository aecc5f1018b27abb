package org.soleproof.export;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.soleproof.Soleproof;

class DlxLimitsTest {
  private static List<String> warnings(String board, String pieces) {
    return Soleproof.parse("family: packing\nboard: " + board + "\npieces: [" + pieces + "]")
        .exportWarnings("dlx");
  }

  @Test
  void levelsAreBoundedByThePiecesThatFit() {
    assertThat(warnings("25x20", "{shape: '#', count: 498-500}, {shape: '##', count: 0-1}"))
        .singleElement()
        .asString()
        .contains("DLX3", "max_level");
    assertThat(warnings("24x20", "{shape: '#', count: 478-480}, {shape: '##', count: 0-1}"))
        .isEmpty();
    assertThat(warnings("30x20\nholes: any", "{shape: '##', count: 0-900}")).isEmpty();
  }

  @Test
  void onlyAFileWithMultiplicitiesIsHeldToTheSmallerProgram() {
    assertThat(warnings("100x100\nholes: any", "{shape: '##', count: 2}"))
        .singleElement()
        .asString()
        .contains("DLX3", "10,001 items");
    assertThat(warnings("100x100\nholes: any", "{shape: '##'}")).isEmpty();
  }

  @Test
  void theLineAndTheNodesHaveLimitsToo() {
    assertThat(DlxLimits.DLX3.passedBy(new DlxLimits.Demand(9_000, 90_003, 1, 1)))
        .singleElement()
        .asString()
        .contains("bufsize");
    assertThat(DlxLimits.DLX1.passedBy(new DlxLimits.Demand(9, 9, 25_000_000, 1)))
        .singleElement()
        .asString()
        .contains("DLX1", "max_nodes");
    assertThat(DlxLimits.DLX1.passedBy(new DlxLimits.Demand(99_999, 900_002, 24_999_999, 9_998)))
        .isEmpty();
  }
}
