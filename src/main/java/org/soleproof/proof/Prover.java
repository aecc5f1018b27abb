package org.soleproof.proof;

import org.soleproof.backend.Run;

/**
 * One way to answer the questions about one puzzle. Every solution passed on has been checked by
 * the rules. Certifying, cross-checking and taking apart are provers that wrap another.
 */
@FunctionalInterface
public interface Prover {
  Outcome prove(Goal goal, Run run);

  /** The fewest solutions there can be, given {@link Run#found}. */
  default long leastSolutions(long found) {
    return found;
  }
}
