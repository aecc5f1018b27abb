package org.soleproof.job;

import java.time.Duration;
import java.util.function.Supplier;
import org.soleproof.proof.Prover;

/**
 * A method that joins a {@link Race}.
 *
 * @param delay how long the first method has the job to itself
 * @param prover is made only when it is due, on its own thread. It may refuse by throwing
 */
record Entrant(Role role, Duration delay, Supplier<Prover> prover) {
  enum Role {
    /** It can give any answer. */
    SEARCH,
    /** It can only show that there is no solution. */
    ARGUMENT,
    /** It never answers, and is of use only if the time limit cuts the first method short. */
    SURVEY
  }
}
