package org.soleproof.backend.lcg.core;

import java.util.ArrayList;
import java.util.List;

/**
 * The decisions that lead to where the search stands, and the branches beside them that are done.
 *
 * <p>When all below a decision is done, it is turned: its opposite is assumed on the level before,
 * which becomes the floor. No jump goes below the floor, so no branch is searched twice and no
 * record of the solutions is needed (Gebser, Kaufmann, Neumann and Schaub, 2007).
 */
final class SearchPath {
  /** The level of the assumptions, which is never turned. */
  int base;

  int floor;

  private final long[] decisions;

  /** By level, the share of the whole tree that is open there and not below a later decision. */
  private final double[] shares;

  private final long[] turned;
  private final int[] turnedAt;
  private int turnedCount;

  SearchPath(int levels) {
    decisions = new long[levels];
    shares = new double[levels];
    turned = new long[levels];
    turnedAt = new int[levels];
    shares[0] = 1;
  }

  /** Starts a new tree on this level. */
  void reset(int level) {
    base = level;
    floor = level;
    turnedCount = 0;
    shares[level] = 1;
  }

  void push(int level, long decision, int options) {
    decisions[level] = decision;
    shares[level] = shares[level - 1] / options;
    shares[level - 1] -= shares[level];
  }

  long decisionOn(int level) {
    return decisions[level];
  }

  /** Notes that all below a level's decision is done, and returns the opposite to assume. */
  long turn(int level) {
    floor = level - 1;
    while (turnedCount > 0 && turnedAt[turnedCount - 1] > floor) {
      turnedCount--;
    }
    turnedAt[turnedCount] = floor;
    turned[turnedCount] = Literals.not(decisions[level]);
    return turned[turnedCount++];
  }

  /** A guess at the share of the tree that is done, if no jump has been made. */
  double done(int level) {
    double open = 0;
    for (int i = base; i <= level; i++) {
      open += shares[i];
    }
    return 1 - open;
  }

  /** Clauses that rule out the branches that are done, so that the search can leave this path. */
  List<long[]> nogoods() {
    List<long[]> clauses = new ArrayList<>();
    for (int i = 0; i < turnedCount; i++) {
      long[] clause = new long[turnedAt[i] - base + 1];
      clause[0] = turned[i];
      for (int level = base + 1; level <= turnedAt[i]; level++) {
        clause[level - base] = Literals.not(decisions[level]);
      }
      if (turnedAt[i] > base) {
        clauses.add(clause);
      }
    }
    return clauses;
  }
}
