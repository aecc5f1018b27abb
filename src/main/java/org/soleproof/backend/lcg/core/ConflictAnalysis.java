package org.soleproof.backend.lcg.core;

import java.util.Arrays;

/** Removals that cannot all hold, traced back until just one variable has any on the last level. */
final class ConflictAnalysis {
  /** The clause that was learnt: the variable to change, then that of the latest other level. */
  final long[] clause;

  int size;
  int glue;

  /** The level on which the clause leaves one choice. */
  int level;

  private final CandidateTrail trail;
  private final WatchedClauses clauses;
  private final Propagation propagation;
  private final ActivityBranching branching;
  private final Blame blame;
  private final Minimiser minimiser;
  private final int[] held;
  private final boolean[] recent;

  /** By variable, whether it is among the members, even if it was traced further. */
  private final boolean[] involved;

  private final int[] members;
  private final boolean[] levelSeen;
  private int memberCount;
  private int recentCount;

  ConflictAnalysis(
      CandidateTrail trail,
      WatchedClauses clauses,
      Propagation propagation,
      ActivityBranching branching) {
    this.trail = trail;
    this.clauses = clauses;
    this.propagation = propagation;
    this.branching = branching;
    blame = new Blame(trail);
    minimiser = new Minimiser(trail, propagation, blame);
    held = blame.held;
    recent = new boolean[held.length];
    involved = new boolean[held.length];
    members = new int[held.length];
    clause = new long[held.length];
    levelSeen = new boolean[trail.starts.length];
  }

  /**
   * Learns from the removal that has just failed, undoing part of the trail.
   *
   * @return false if the conflict already arises at the floor level
   */
  boolean analyse(int floor) {
    noteUse(trail.size);
    propagation.explainFailure(blame);
    hold();
    while (recentCount != 1 && trail.level > floor) {
      if (recentCount > 1) {
        resolveLast();
      } else {
        branching.backTo(trail.level - 1);
        for (int i = 0; i < memberCount; i++) {
          noteIfRecent(members[i], held[members[i]]);
        }
      }
    }
    boolean learnt = trail.level > floor;
    if (learnt) {
      minimiser.minimise(members, memberCount, recent, floor);
      collect();
    }
    for (int i = 0; i < memberCount; i++) {
      int variable = members[i];
      branching.reward(variable);
      held[variable] = 0;
      involved[variable] = false;
      recent[variable] = false;
    }
    memberCount = 0;
    recentCount = 0;
    return learnt;
  }

  private void resolveLast() {
    branching.undo();
    int entry = trail.size;
    int variable = trail.variables[entry];
    int values = held[variable] & trail.removed[entry];
    if (values != 0) {
      held[variable] &= ~values;
      recent[variable] = false;
      recentCount--;
      noteIfRecent(variable, held[variable]);
      noteUse(entry);
      propagation.explain(entry, values, blame);
      hold();
    }
  }

  private void noteUse(int entry) {
    if (trail.reasons[entry] >= 0) {
      clauses.noteUsed(trail.reasons[entry]);
    }
  }

  private void hold() {
    for (int i = 0; i < blame.size; i++) {
      int variable = Literals.variable(blame.literals[i]);
      int fresh = Literals.values(blame.literals[i]) & ~held[variable];
      if (fresh != 0) {
        if (!involved[variable]) {
          members[memberCount++] = variable;
        }
        involved[variable] = true;
        held[variable] |= fresh;
        noteIfRecent(variable, fresh);
      }
    }
    blame.size = 0;
  }

  private void noteIfRecent(int variable, int values) {
    int start = trail.starts[trail.level];
    for (int entry = trail.latest[variable];
        entry >= start && !recent[variable];
        entry = trail.earlier[entry]) {
      if ((trail.removed[entry] & values) != 0) {
        recent[variable] = true;
        recentCount++;
      }
    }
  }

  private void collect() {
    size = 1;
    glue = 1;
    level = 0;
    for (int i = 0; i < memberCount; i++) {
      int variable = members[i];
      long literal = Literals.of(variable, held[variable]);
      if (recent[variable]) {
        clause[0] = literal;
      } else if (held[variable] != 0) {
        int own = trail.levelOf(variable, held[variable]);
        glue += levelSeen[own] ? 0 : 1;
        levelSeen[own] = true;
        clause[size++] = literal;
        if (own > level) {
          level = own;
          clause[size - 1] = clause[1];
          clause[1] = literal;
        }
      }
    }
    Arrays.fill(levelSeen, 0, level + 1, false);
  }
}
