package org.soleproof.job;

import org.soleproof.proof.Goal;

/**
 * How much time all the rivals of a race may have had. They have one core at first, and then a
 * share that shrinks with the square root of the time. While the first method is getting on, they
 * have only a small part of what it is expected to take.
 */
final class Allowance {
  private static final double SECONDS_AT_FULL_SHARE = 20;

  /** A rival can be lucky in a check. In a count it must get through every solution too. */
  private static final double PART_OF_A_CHECK = 0.1;

  private static final double PART_OF_A_COUNT = 0.02;

  /** Hardly any rival lists and checks solutions quicker than this many a second. */
  private static final double BRISK = 1000;

  /** Progress is stale after this, or after a quarter of the time so far if that is longer. */
  private static final double FRESH_SECONDS = 0.4;

  /**
   * A specialist counts on all cores, and is seldom beaten at it even when it has nothing to show.
   */
  private static final double SHARE_OF_A_SPECIALISTS_COUNT = 1 / 3.0;

  private final double part;
  private final boolean favourite;
  private long found;
  private double done;
  private double foundAt = Double.NEGATIVE_INFINITY;
  private double doneAt = Double.NEGATIVE_INFINITY;

  Allowance(Goal goal, boolean specialist) {
    boolean toTheEnd = goal.max() == Long.MAX_VALUE;
    part = toTheEnd ? PART_OF_A_COUNT : PART_OF_A_CHECK;
    favourite = toTheEnd && specialist;
  }

  /** Takes the first method's progress so far. The times must not fall from call to call. */
  double secondsBy(double now, long foundNow, double doneNow) {
    foundAt = foundNow > found ? now : foundAt;
    doneAt = doneNow > done ? now : doneAt;
    found = foundNow;
    done = doneNow;
    double stale = now - Math.max(FRESH_SECONDS, now / 4);
    double most = Math.min(now, Math.sqrt(SECONDS_AT_FULL_SHARE * now));
    if (foundAt > stale && (favourite || found >= BRISK * now)) {
      return part * most;
    }
    most *= favourite ? SHARE_OF_A_SPECIALISTS_COUNT : 1;
    return doneAt > stale && done > 0 ? Math.min(most, part * now / done) : most;
  }
}
