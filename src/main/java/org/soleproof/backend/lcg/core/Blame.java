package org.soleproof.backend.lcg.core;

import java.util.Arrays;

/** Collects an explanation: earlier removals that together force a later one. */
public final class Blame {
  private final CandidateTrail trail;

  /** By variable, the removals that the conflict in hand rests on already. */
  final int[] held;

  /** Each is false. */
  long[] literals = new long[64];

  int size;

  Blame(CandidateTrail trail) {
    this.trail = trail;
    held = new int[trail.candidates.length];
  }

  /** Blames the removal of those of the values that the variable has lost. */
  public void add(int variable, int values) {
    int lost = values & trail.roots[variable] & ~trail.candidates[variable];
    if (lost != 0) {
      if (size == literals.length) {
        literals = Arrays.copyOf(literals, 2 * size);
      }
      literals[size++] = Literals.of(variable, lost);
    }
  }

  /** Blames a literal for being false. */
  public void add(long literal) {
    add(Literals.variable(literal), Literals.values(literal));
  }

  /** Blames all that the variable has lost. */
  public void addAll(int variable) {
    add(variable, -1);
  }

  /** The lost values that cost nothing to blame, since they are blamed already. */
  public int free(int variable) {
    return held[variable];
  }
}
