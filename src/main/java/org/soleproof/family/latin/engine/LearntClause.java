package org.soleproof.family.latin.engine;

/** A learnt clause: at least one of its cells lies in the set that goes with it. */
final class LearntClause implements Reason {
  /** Cells and sets in turn. The first two cells are watched. */
  final int[] literals;

  /** How many levels it spanned when it was learnt; the fewer, the more it tends to be worth. */
  final int levels;

  /** Whether a conflict has needed it since clauses were last forgotten. */
  boolean used = true;

  LearntClause(int[] literals, int levels) {
    this.literals = literals;
    this.levels = levels;
  }

  /** Makes the first literal true. */
  boolean enforce(CandidateTrail domains) {
    return domains.remove(literals[0], ~literals[1], this, 0);
  }

  @Override
  public void explain(
      CandidateTrail domains, int cell, int symbols, int detail, ConflictAnalysis conflict) {
    used = true;
    for (int i = 0; i < literals.length; i += 2) {
      if (literals[i] != cell) {
        conflict.blame(literals[i], literals[i + 1]);
      }
    }
  }
}
