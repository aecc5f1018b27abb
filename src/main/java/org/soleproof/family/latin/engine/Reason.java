package org.soleproof.family.latin.engine;

/** What removed symbols from a cell. */
interface Reason {
  /**
   * Adds to the conflict earlier removals that imply this one. The candidates are as they were just
   * before it.
   *
   * @param symbols those of the removed symbols that need explaining
   * @param detail what was given to {@link CandidateTrail#remove}
   */
  void explain(
      CandidateTrail domains, int cell, int symbols, int detail, ConflictAnalysis conflict);
}
