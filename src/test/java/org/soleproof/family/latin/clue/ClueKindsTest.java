package org.soleproof.family.latin.clue;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.soleproof.family.latin.clue.cage.Killer;
import org.soleproof.result.BadInputException;

class ClueKindsTest {
  @Test
  void aKeyCannotBeRegisteredTwice() {
    assertThatThrownBy(() -> ClueKinds.index(List.of(new Killer(), new Killer())))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("'killer' is registered by both");
  }
}
