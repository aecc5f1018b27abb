package org.soleproof.certificate;

import java.math.BigInteger;
import org.soleproof.proof.Results;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;

/** What is certified. Unless it is {@code complete}, the counts are lower bounds. */
public record Claim(String verdict, BigInteger count, BigInteger rawCount, boolean complete) {
  static Claim of(BigInteger count, BigInteger rawCount, boolean complete) {
    return new Claim(Results.verdictOf(count, complete), count, rawCount, complete);
  }

  Count asCount(Evidence evidence) {
    if (!complete) {
      return new Count.AtLeast(count, rawCount, evidence);
    }
    return count.signum() > 0
        ? new Count.Exact(count, rawCount, evidence)
        : new Count.None("a checked proof shows that there is none", evidence);
  }

  String inWords() {
    return complete && count.signum() == 0
        ? "no solution"
        : (complete ? "exactly " : "at least ")
            + count
            + (count.equals(BigInteger.ONE) ? " solution" : " solutions");
  }
}
