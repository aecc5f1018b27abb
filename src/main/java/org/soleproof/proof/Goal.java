package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import org.soleproof.backend.Tally;

/**
 * What a prover is asked.
 *
 * @param deciding whether to look for two solutions to show, and not to count
 * @param max the number of solutions at which to stop; the largest long stands for none
 * @param listener is given each solution as it is found
 */
public record Goal(boolean deciding, long max, Optional<Consumer<Witness>> listener) {
  /** Is there exactly one solution? */
  public static final Goal DECIDE = new Goal(true, 2, Optional.empty());

  public static Goal count(long max) {
    return new Goal(false, max, Optional.empty());
  }

  public static Goal list(long max, Consumer<Witness> listener) {
    return new Goal(false, max, Optional.of(listener));
  }

  /** The same question, for a second opinion that nobody needs to see listed. */
  public Goal unlisted() {
    return new Goal(deciding, max, Optional.empty());
  }

  /** An answer to this question in a few words, such as {@code unique} or {@code 12 solutions}. */
  public String inWords(Outcome outcome) {
    return deciding ? Results.inWords(outcome.verdict()) : Results.inWords(outcome.count());
  }

  boolean isReachedBy(Tally tally) {
    return max < Long.MAX_VALUE && tally.orbits().compareTo(BigInteger.valueOf(max)) >= 0;
  }
}
