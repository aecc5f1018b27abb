package org.soleproof.backend.lcg.core;

/** Turns conflicts into clauses, and keeps their number in bounds. */
final class Learner {
  private static final int FIRST_CAPACITY = 2000;
  private static final int GROWTH = 300;
  private static final int MOST_CAPACITY = 100_000;

  /** So many stay while nothing is learnt, since every clause slows propagation. */
  private static final int KEPT_AT_REST = 100;

  final ActivityBranching branching;
  final ConflictAnalysis analysis;

  private final WatchedClauses clauses;
  private int capacity = FIRST_CAPACITY;

  Learner(
      CandidateTrail trail,
      WatchedClauses clauses,
      Propagation propagation,
      ActivityBranching branching) {
    this.clauses = clauses;
    this.branching = branching;
    analysis = new ConflictAnalysis(trail, clauses, propagation, branching);
  }

  boolean isFull() {
    return clauses.learnt() > capacity || clauses.isBulky();
  }

  /** The trail must be at the floor, as for {@link #rest}. */
  void makeRoom() {
    clauses.keepBest(clauses.learnt() / 2);
    capacity = Math.min(MOST_CAPACITY, capacity + GROWTH);
  }

  void rest() {
    clauses.keepBest(KEPT_AT_REST);
  }
}
