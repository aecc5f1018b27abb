package org.soleproof.stop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

class DeadlineTest {
  private final Deadline over = Deadline.fresh(Optional.of(Duration.ZERO));

  private static boolean passesACheckpoint() {
    Deadline.checkpoint();
    return true;
  }

  @Test
  void aCheckpointThrowsOnlyWhileTheDeadlineIsEnforced() {
    assertThat(over.around(DeadlineTest::passesACheckpoint)).isTrue();
    assertThatThrownBy(() -> over.enforce(DeadlineTest::passesACheckpoint))
        .isInstanceOfSatisfying(Cancelled.class, e -> assertThat(e.why()).isEqualTo(Cause.TIME));
    assertThat(passesACheckpoint()).isTrue();
  }

  @Test
  void aJobEndsNoLaterThanTheWorkThatItIsPartOf() {
    Run part = over.around(() -> new Run(1, 1, Optional.of(Duration.ofHours(1))));
    assertThat(part.timeLeft()).isZero();
    assertThatThrownBy(() -> part.enforce(DeadlineTest::passesACheckpoint))
        .isInstanceOfSatisfying(Stopped.class, e -> assertThat(e.why()).isEqualTo(Cause.TIME));
    assertThat(over.around(() -> Deadline.fresh(Optional.empty())).passed()).isEmpty();
  }

  @Test
  void aPartThatRunsOutOfItsOwnTimeDoesNotCutTheWholeShort() {
    Deadline whole = Deadline.fresh(Optional.of(Duration.ofHours(1)));
    assertThat(whole.around(() -> Deadline.nested(Optional.of(Duration.ZERO))).passed())
        .contains(Cause.TIME);
    assertThat(whole.around(Deadline::hasCutShort)).isFalse();
  }

  @Test
  void anInterruptThatAPartNoticedHasCutTheWholeShortForGood() {
    Deadline whole = Deadline.fresh(Optional.empty());
    Deadline part = whole.around(() -> Deadline.nested(Optional.empty()));
    Thread.currentThread().interrupt();
    Optional<Cause> seen = part.passed();
    assertThat(Thread.interrupted()).isTrue();
    assertThat(seen).contains(Cause.INTERRUPT);
    assertThat(whole.around(Deadline::hasCutShort)).isTrue();
  }

  @Test
  void anExhaustedMemoryIsAStop() {
    assertThatThrownBy(
            () -> new Run(1, 1, Optional.empty()).enforce(() -> new long[Integer.MAX_VALUE]))
        .isInstanceOfSatisfying(Stopped.class, e -> assertThat(e.why()).isEqualTo(Cause.MEMORY));
  }
}
