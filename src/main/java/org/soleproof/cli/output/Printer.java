package org.soleproof.cli.output;

import org.soleproof.result.Count;
import org.soleproof.result.DisagreementException;
import org.soleproof.result.Separability;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;

/** Writes the answer for one design. Its clock starts when it is made. */
public interface Printer {
  void verdict(Verdict verdict);

  /** Announces calls of {@link #listed}, and writes nothing yet. */
  default void beginListing() {}

  void listed(Solution solution);

  /** Writes a count, which also ends a listing. */
  void count(Count count);

  /** Writes what comes apart, which also ends a listing. */
  void separability(Separability result);

  /** Writes what a command has put into words itself. */
  void text(String text);

  /** Ends the answer early, so that what has been written is well formed. */
  default void fault(String message) {}

  /** Writes both sides of a failed cross-check. */
  void disagreement(DisagreementException disagreement);
}
