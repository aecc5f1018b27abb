package org.soleproof.campaign;

import org.soleproof.result.Count;
import org.soleproof.result.Verdict;

/**
 * What brute force or the product says of a design. Two that agree are equal.
 *
 * @param solutions what the verdict rests on: solutions, shortest solutions or winning openings
 * @param details the other figures
 */
public record Answer(long solutions, String details) {
  private static final String UNFINISHED = "unfinished";

  public static Answer ofCounts(long count, long rawCount) {
    return new Answer(count, "raw " + rawCount);
  }

  public static Answer of(Count count) {
    Answer answer = ofCounts(count.count().longValueExact(), count.rawCount().longValueExact());
    return count.complete() ? answer : answer.with(UNFINISHED);
  }

  public Answer with(String detail) {
    return new Answer(solutions, details + ", " + detail);
  }

  boolean isUnfinished() {
    return details.contains(UNFINISHED);
  }

  /** This answer, spoilt unless the verdict goes with it. */
  public Answer heldTo(Verdict verdict) {
    return !(verdict instanceof Verdict.Unknown)
            && verdict.solutions().size() == Math.min(2, solutions)
        ? this
        : with("but check says " + verdict.getClass().getSimpleName());
  }

  @Override
  public String toString() {
    return solutions + " (" + details + ")";
  }
}
