package org.soleproof.family.latin.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** The learnt clauses, each watching two of its cells. */
final class LearntClauses {
  private static final int FIRST_CAPACITY = 2000;
  private static final int GROWTH = 100;
  private static final int MAX_CAPACITY = 30_000;

  private final List<LearntClause> kept = new ArrayList<>();
  private int capacity = FIRST_CAPACITY;

  // By cell: the clauses that watch it, and the set in which each wants it.
  private final LearntClause[][] watchers;
  private final int[][] sets;
  private final int[] counts;

  LearntClauses(int cells) {
    watchers = new LearntClause[cells][0];
    sets = new int[cells][0];
    counts = new int[cells];
  }

  void add(LearntClause clause) {
    if (kept.size() == capacity) {
      forgetHalf();
    }
    if (clause.literals.length > 2) {
      kept.add(clause);
      watch(clause, 0);
      watch(clause, 2);
    }
  }

  private void forgetHalf() {
    kept.sort(
        Comparator.comparingInt(clause -> clause.used ? clause.levels : 2 * clause.levels + 2));
    kept.subList(capacity / 2, capacity).clear();
    capacity = Math.min(MAX_CAPACITY, capacity + GROWTH);
    Arrays.fill(counts, 0);
    for (LearntClause clause : kept) {
      clause.used = false;
      watch(clause, 0);
      watch(clause, 2);
    }
  }

  private void watch(LearntClause clause, int at) {
    int cell = clause.literals[at];
    int count = counts[cell]++;
    if (count == sets[cell].length) {
      watchers[cell] = Arrays.copyOf(watchers[cell], 2 * count + 4);
      sets[cell] = Arrays.copyOf(sets[cell], 2 * count + 4);
    }
    watchers[cell][count] = clause;
    sets[cell][count] = clause.literals[at + 1];
  }

  /**
   * Visits the clauses whose literal on a cell became false as it lost these symbols and was left
   * with those.
   */
  boolean propagate(CandidateTrail domains, int cell, int lost, int left) {
    int[] wanted = sets[cell];
    LearntClause[] clauses = watchers[cell];
    for (int i = counts[cell] - 1; i >= 0; i--) {
      if ((wanted[i] & left) == 0 && (wanted[i] & lost) != 0) {
        LearntClause clause = clauses[i];
        if (moveWatch(domains.candidates, clause, cell)) {
          int last = --counts[cell];
          wanted[i] = wanted[last];
          clauses[i] = clauses[last];
        } else if (!clause.enforce(domains)) {
          return false;
        }
      }
    }
    return true;
  }

  /**
   * Returns false if the watch stays; the other watched literal is then first, and must be true.
   */
  private boolean moveWatch(int[] candidates, LearntClause clause, int cell) {
    int[] literals = clause.literals;
    if (literals[0] == cell) {
      swap(literals, 0, 2);
    }
    if ((candidates[literals[0]] & ~literals[1]) != 0) {
      for (int i = 4; i < literals.length; i += 2) {
        if ((candidates[literals[i]] & literals[i + 1]) != 0) {
          swap(literals, 2, i);
          watch(clause, 2);
          return true;
        }
      }
    }
    return false;
  }

  private static void swap(int[] literals, int first, int second) {
    int cell = literals[first];
    int set = literals[first + 1];
    literals[first] = literals[second];
    literals[first + 1] = literals[second + 1];
    literals[second] = cell;
    literals[second + 1] = set;
  }
}
