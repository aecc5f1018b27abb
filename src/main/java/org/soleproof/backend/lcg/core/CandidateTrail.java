package org.soleproof.backend.lcg.core;

import java.util.Arrays;

/**
 * Each variable's candidates, as a bit set, and the trail of removals that led to them, in levels
 * that each begin with a decision. A removal's reason is a clause's place in the {@link
 * WatchedClauses}, a {@link Propagator#reason}, or one of the constants here.
 */
public final class CandidateTrail {
  /** In place of a variable, where a constraint fails as a whole. */
  public static final int NO_VARIABLE = -1;

  /** The reason of a decision, and of what holds from the start. It is never explained. */
  static final int ASSUMED = -1;

  /** The reason that one {@link Literals literal} became false. That literal is the detail. */
  static final int FALSIFIED = -2;

  public final int[] candidates;

  /** The candidates at level 0, whose removals need no explaining. */
  public final int[] roots;

  // The trail. The entry at its end holds the removal that failed, if one did.
  final int[] variables;
  final int[] removed;
  final int[] reasons;
  final long[] details;
  final int[] levels;

  /** The entry before this one on the same variable, or -1. */
  final int[] earlier;

  int size;
  int level;

  /** The trail's size when each level began. */
  final int[] starts;

  /** By variable, its last entry, or -1. */
  final int[] latest;

  /** By variable, the removals whose consequences are still to be drawn. */
  final int[] pending;

  final IntRing changed;

  CandidateTrail(int[] initial) {
    candidates = initial.clone();
    roots = initial.clone();
    int capacity = 1;
    for (int set : initial) {
      capacity += Integer.bitCount(set) - 1;
    }
    variables = new int[capacity];
    removed = new int[capacity];
    reasons = new int[capacity];
    details = new long[capacity];
    levels = new int[capacity];
    earlier = new int[capacity];
    starts = new int[capacity + 2];
    latest = new int[initial.length];
    Arrays.fill(latest, -1);
    pending = new int[initial.length];
    changed = new IntRing(initial.length);
  }

  public static boolean isSingle(int set) {
    return (set & (set - 1)) == 0;
  }

  /** The number of removals so far. */
  public int size() {
    return size;
  }

  /** Takes values from a variable, and returns false if that would leave none. */
  boolean remove(int variable, int values, int reason, long detail) {
    return (candidates[variable] & values) == 0 || record(variable, values, reason, detail);
  }

  private boolean record(int variable, int values, int reason, long detail) {
    int entry = size;
    int lost = candidates[variable] & values;
    int left = candidates[variable] ^ lost;
    variables[entry] = variable;
    reasons[entry] = reason;
    details[entry] = detail;
    if (left == 0) {
      removed[entry] = reason == FALSIFIED ? values : lost;
      return false;
    }
    removed[entry] = lost;
    levels[entry] = level;
    earlier[entry] = latest[variable];
    latest[variable] = entry;
    size = entry + 1;
    candidates[variable] = left;
    if (level == 0) {
      roots[variable] = left;
    }
    if (pending[variable] == 0) {
      changed.add(variable);
    }
    pending[variable] |= lost;
    return true;
  }

  /** Makes a literal true for no reason. */
  boolean assume(long literal) {
    return remove(Literals.variable(literal), ~Literals.values(literal), ASSUMED, 0);
  }

  /** Notes that a constraint cannot hold, and returns false. */
  boolean fail(int reason, long detail) {
    variables[size] = NO_VARIABLE;
    removed[size] = 0;
    reasons[size] = reason;
    details[size] = detail;
    return false;
  }

  void beginLevel() {
    starts[++level] = size;
  }

  /** Takes back the last removal. */
  void undo() {
    int variable = variables[--size];
    candidates[variable] |= removed[size];
    latest[variable] = earlier[size];
  }

  void backTo(int lower) {
    while (size > starts[lower + 1]) {
      undo();
    }
    level = lower;
  }

  /** Forgets the removals that are pending. */
  void settle() {
    while (!changed.isEmpty()) {
      pending[changed.take()] = 0;
    }
  }

  /**
   * The level at which the variable lost the last of these values to go, or 0 if it has them all.
   */
  public int levelOf(int variable, int values) {
    int entry = latest[variable];
    while (entry >= 0 && (removed[entry] & values) == 0) {
      entry = earlier[entry];
    }
    return entry < 0 ? 0 : levels[entry];
  }
}
