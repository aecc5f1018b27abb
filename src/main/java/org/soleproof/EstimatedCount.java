package org.soleproof;

import java.util.Optional;
import org.soleproof.proof.Outcome;
import org.soleproof.result.Count;
import org.soleproof.result.Estimate;

/** A count, and a guess at the whole number if it was cut short. */
public final class EstimatedCount {
  private final Outcome outcome;

  EstimatedCount(Outcome outcome) {
    this.outcome = outcome;
  }

  /** What is proved. The estimate has no part in it. */
  public Count count() {
    return outcome.count();
  }

  /**
   * Present only if time ran out or the count was too large to hold, and enough random descents
   * found a solution.
   */
  public Optional<Estimate> estimate() {
    return outcome.estimate();
  }
}
