package org.soleproof.family.latin.engine;

/**
 * One direction of a relation between two cells: the target keeps what some candidate of the source
 * allows.
 */
final class BinaryArc implements Reason {
  private final int source;
  private final int target;
  private final int[] allowed;

  /** {@code allowed} has the target's set for each symbol of the source. */
  BinaryArc(int source, int target, int[] allowed) {
    this.source = source;
    this.target = target;
    this.allowed = allowed;
  }

  BinaryArc reversed() {
    int[] back = new int[allowed.length];
    for (int a = 0; a < back.length; a++) {
      for (int b = 0; b < back.length; b++) {
        back[b] |= (allowed[a] >> b & 1) << a;
      }
    }
    return new BinaryArc(target, source, back);
  }

  boolean propagate(CandidateTrail domains) {
    int unsupported = domains.candidates[target];
    for (int rest = domains.candidates[source]; rest != 0 && unsupported != 0; rest &= rest - 1) {
      unsupported &= ~allowed[Integer.numberOfTrailingZeros(rest)];
    }
    return domains.remove(target, unsupported, this, 0);
  }

  @Override
  public void explain(
      CandidateTrail domains, int cell, int symbols, int detail, ConflictAnalysis conflict) {
    int supports = 0;
    for (int a = 0; a < allowed.length; a++) {
      supports |= (allowed[a] & symbols) == 0 ? 0 : 1 << a;
    }
    conflict.blame(source, supports);
  }
}
