package org.soleproof.proof;

import java.math.BigInteger;
import java.util.List;
import org.soleproof.result.Count;
import org.soleproof.result.Verdict;

/** Results in a few words. */
public final class Results {
  private Results() {}

  /** As in JSON output. */
  public static String inWords(Verdict verdict) {
    return verdict instanceof Verdict.Unknown
        ? "unknown"
        : List.of("none", "unique", "multiple").get(verdict.solutions().size());
  }

  /** The same words for counts that agree, and others for counts that do not. */
  public static String inWords(Count count) {
    return (count.complete() ? "" : "at least ")
        + count.count()
        + (count.count().equals(BigInteger.ONE) ? " solution" : " solutions")
        + (count.complete() && !count.rawCount().equals(count.count())
            ? " (" + count.rawCount() + " with symmetric ones counted apart)"
            : "");
  }

  /**
   * The verdict that a count amounts to. Two solutions settle it, even if the count is cut short.
   */
  public static String verdictOf(BigInteger count, boolean complete) {
    return count.compareTo(BigInteger.ONE) > 0
        ? "multiple"
        : !complete ? "unknown" : count.signum() > 0 ? "unique" : "none";
  }
}
