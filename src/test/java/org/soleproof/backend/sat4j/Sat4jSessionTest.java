package org.soleproof.backend.sat4j;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.ModelBuilder;

class Sat4jSessionTest {
  @Test
  void conflictTimersDoNotPileUpOverManySolves() throws Stopped {
    var model = new ModelBuilder();
    model.answerVariable(1, 100);
    Session session = Sat4jSession.load(model.build(), new Run(1, 1, Optional.empty()));
    for (int solve = 0; solve < 50; solve++) {
      session.block(session.next().orElseThrow());
    }
    // The restarts, the deletion of learnt clauses, and the limit of the latest solve.
    assertThat(session)
        .extracting("solver.conflictCount.timers.nbelem", InstanceOfAssertFactories.INTEGER)
        .isEqualTo(3);
  }
}
