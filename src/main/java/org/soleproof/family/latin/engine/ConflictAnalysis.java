package org.soleproof.family.latin.engine;

import java.util.Arrays;
import java.util.Optional;

/** Removals that cannot all hold, traced back until just one cell has any on the last level. */
final class ConflictAnalysis {
  private final CandidateTrail domains;
  private final BranchingHeuristic branching;

  /** By cell, the symbols whose removal takes part. */
  private final int[] blamed;

  private final boolean[] recent;
  private final boolean[] listed;
  private final int[] members;
  private int memberCount;
  private int recentCount;

  ConflictAnalysis(CandidateTrail domains, BranchingHeuristic branching) {
    this.domains = domains;
    this.branching = branching;
    blamed = new int[domains.candidates.length];
    recent = new boolean[blamed.length];
    listed = new boolean[blamed.length];
    members = new int[blamed.length];
  }

  /** Blames the removal of those of the symbols that the cell has lost. */
  void blame(int cell, int symbols) {
    int fresh = symbols & domains.roots[cell] & ~domains.candidates[cell] & ~blamed[cell];
    if (fresh != 0) {
      blamed[cell] |= fresh;
      if (!listed[cell]) {
        listed[cell] = true;
        members[memberCount++] = cell;
      }
      noteIfRecent(cell, fresh);
    }
  }

  /** The symbols whose removal from the cell is blamed so far. */
  int blamed(int cell) {
    return blamed[cell];
  }

  /** Blames all that the cell has lost. */
  void blameAll(int cell) {
    blame(cell, -1);
  }

  private void noteIfRecent(int cell, int symbols) {
    if (!recent[cell] && domains.levelOf(cell, symbols) == domains.level) {
      recent[cell] = true;
      recentCount++;
    }
  }

  /**
   * Learns from the removal that has just failed, undoing part of the trail.
   *
   * @return empty if the conflict already arises at the floor level
   */
  Optional<LearntClause> analyse(int floor) {
    int failed = domains.size;
    blameAll(domains.cells[failed]);
    explain(failed, domains.removed[failed]);
    Optional<LearntClause> clause = Optional.empty();
    while (clause.isEmpty() && domains.level > floor) {
      if (recentCount == 1) {
        clause = Optional.of(clause());
      } else if (recentCount > 1) {
        resolveLast();
      } else {
        domains.backTo(domains.level - 1);
        for (int i = 0; i < memberCount; i++) {
          noteIfRecent(members[i], blamed[members[i]]);
        }
      }
    }
    for (int i = 0; i < memberCount; i++) {
      int cell = members[i];
      branching.reward(cell);
      blamed[cell] = 0;
      recent[cell] = false;
      listed[cell] = false;
    }
    memberCount = 0;
    recentCount = 0;
    return clause;
  }

  private void resolveLast() {
    domains.undo();
    int entry = domains.size;
    int cell = domains.cells[entry];
    int symbols = blamed[cell] & domains.removed[entry];
    if (symbols != 0) {
      blamed[cell] &= ~symbols;
      recent[cell] = false;
      recentCount--;
      noteIfRecent(cell, blamed[cell]);
      explain(entry, symbols);
    }
  }

  private void explain(int entry, int symbols) {
    domains.reasons[entry].explain(
        domains, domains.cells[entry], symbols, domains.details[entry], this);
  }

  /** The clause, with the recent cell first and the next most recent second. */
  private LearntClause clause() {
    long[] byLevel = new long[memberCount];
    int count = 0;
    for (int i = 0; i < memberCount; i++) {
      int cell = members[i];
      if (blamed[cell] != 0) {
        byLevel[count++] = (long) domains.levelOf(cell, blamed[cell]) << Integer.SIZE | cell;
      }
    }
    Arrays.sort(byLevel, 0, count);
    int[] literals = new int[2 * count];
    int levels = 0;
    for (int i = 0; i < count; i++) {
      int cell = (int) byLevel[count - 1 - i];
      literals[2 * i] = cell;
      literals[2 * i + 1] = blamed[cell];
      levels += i == 0 || byLevel[i] >> Integer.SIZE != byLevel[i - 1] >> Integer.SIZE ? 1 : 0;
    }
    return new LearntClause(literals, levels);
  }
}
