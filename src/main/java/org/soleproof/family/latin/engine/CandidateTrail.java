package org.soleproof.family.latin.engine;

import java.util.Arrays;

/**
 * Each cell's candidates, and the trail of removals that led to them, in levels that each begin
 * with a decision.
 */
final class CandidateTrail {
  /** The reason of a decision, and of what holds from the start. It is never asked. */
  static final Reason ASSUMED =
      (domains, cell, symbols, detail, conflict) -> {
        throw new IllegalStateException("an assumption has no explanation");
      };

  final int[] candidates;

  /** The candidates at level 0, whose removals need no explaining. */
  final int[] roots;

  // The trail. The entry at its end holds the removal that failed, if one did.
  final int[] cells;
  final int[] removed;
  final int[] left;
  final int[] details;
  final Reason[] reasons;
  final int[] levels;
  int size;
  int level;

  /** The trail's size when each level began. */
  final int[] starts;

  private final int[] latest;
  private final int[] earlier;

  CandidateTrail(int cellCount, int symbols) {
    candidates = new int[cellCount];
    Arrays.fill(candidates, (1 << symbols) - 1);
    roots = candidates.clone();
    int capacity = cellCount * symbols + 1;
    cells = new int[capacity];
    removed = new int[capacity];
    left = new int[capacity];
    details = new int[capacity];
    reasons = new Reason[capacity];
    levels = new int[capacity];
    earlier = new int[capacity];
    starts = new int[capacity + 1];
    latest = new int[cellCount];
    Arrays.fill(latest, -1);
  }

  static boolean isSingle(int set) {
    return (set & (set - 1)) == 0;
  }

  /** Takes symbols from a cell, and returns false if that would leave none. */
  boolean remove(int cell, int symbols, Reason reason, int detail) {
    int before = candidates[cell];
    if ((before & symbols) == 0) {
      return true;
    }
    int after = before & ~symbols;
    cells[size] = cell;
    removed[size] = before & symbols;
    reasons[size] = reason;
    details[size] = detail;
    if (after == 0) {
      return false;
    }
    left[size] = after;
    levels[size] = level;
    earlier[size] = latest[cell];
    latest[cell] = size++;
    candidates[cell] = after;
    if (level == 0) {
      roots[cell] = after;
    }
    return true;
  }

  void beginLevel() {
    starts[++level] = size;
  }

  /** Takes back the last removal. */
  void undo() {
    int cell = cells[--size];
    candidates[cell] |= removed[size];
    latest[cell] = earlier[size];
  }

  void backTo(int lower) {
    if (lower < level) {
      while (size > starts[lower + 1]) {
        undo();
      }
      level = lower;
    }
  }

  /** The level at which the cell lost the last of these symbols to go, or 0 if it has lost none. */
  int levelOf(int cell, int symbols) {
    int entry = latest[cell];
    while (entry >= 0 && (removed[entry] & symbols) == 0) {
      entry = earlier[entry];
    }
    return entry < 0 ? 0 : levels[entry];
  }
}
