package org.soleproof.backend.lcg.core;

import java.util.function.Consumer;

/**
 * The checking mode. For each failure and each removal by a propagator, a listener is given the
 * candidates that the explanation says allow no solution, and can look for one.
 */
final class Audit {
  private final CandidateTrail trail;
  private final Propagation propagation;
  private final Consumer<int[]> listener;
  private final Blame blame;

  Audit(CandidateTrail trail, Propagation propagation, Consumer<int[]> listener) {
    this.trail = trail;
    this.propagation = propagation;
    this.listener = listener;
    blame = new Blame(trail);
  }

  void checkFailure() {
    propagation.explainFailure(blame);
    report(trail.roots.clone());
  }

  /** Checks the removals above a level, each both as a whole and for one value, and redoes them. */
  void checkAbove(int level) {
    int end = trail.size;
    int start = trail.starts[level + 1];
    for (int entry = start; entry < end; entry++) {
      if (propagation.explainsLater(entry)) {
        check(entry, trail.removed[entry]);
      }
    }
    for (int entry = end - 1; entry >= start; entry--) {
      trail.undo();
      if (trail.reasons[entry] != CandidateTrail.ASSUMED) {
        check(entry, trail.removed[entry]);
        check(entry, Integer.highestOneBit(trail.removed[entry]));
      }
    }
    for (; trail.size < end; trail.size++) {
      trail.candidates[trail.variables[trail.size]] ^= trail.removed[trail.size];
      trail.latest[trail.variables[trail.size]] = trail.size;
    }
  }

  private void check(int entry, int values) {
    propagation.explain(entry, values, blame);
    int[] candidates = trail.roots.clone();
    candidates[trail.variables[entry]] = values;
    report(candidates);
  }

  private void report(int[] candidates) {
    for (int i = 0; i < blame.size; i++) {
      candidates[Literals.variable(blame.literals[i])] &= ~Literals.values(blame.literals[i]);
    }
    blame.size = 0;
    listener.accept(candidates);
  }
}
