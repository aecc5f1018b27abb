package org.soleproof.family.latin.engine;

/** A constraint that is looked at again after any of its cells has lost a symbol. */
abstract class Propagator implements Reason {
  final int[] cells;

  /** Whether it waits until the cheap ones are done. */
  final boolean costly;

  boolean queued;

  Propagator(int[] cells, boolean costly) {
    this.cells = cells;
    this.costly = costly;
  }

  /**
   * Returns false if a removal failed, which it must when its cells are all decided and break it.
   */
  abstract boolean propagate(CandidateTrail domains);

  /** Whether its own removals can never let it remove more. */
  boolean settlesAtOnce() {
    return false;
  }
}
