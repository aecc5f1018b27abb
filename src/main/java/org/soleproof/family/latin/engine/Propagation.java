package org.soleproof.family.latin.engine;

import java.util.ArrayDeque;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** Draws all consequences of the removals on the trail, the cheap ones first. */
final class Propagation {
  /** The detail is the peer that holds the symbol. */
  private static final Reason PEER =
      (domains, cell, symbols, peer, conflict) -> conflict.blameAll(peer);

  private final CandidateTrail domains;
  private final PropagatorIndex propagatorIndex;
  private final LearntClauses clauses;
  private final BranchingHeuristic branching;
  private final ArrayDeque<Propagator> cheap = new ArrayDeque<>();
  private final ArrayDeque<Propagator> costly = new ArrayDeque<>();
  private int next;

  Propagation(
      CandidateTrail domains,
      PropagatorIndex propagatorIndex,
      LearntClauses clauses,
      BranchingHeuristic branching) {
    this.domains = domains;
    this.propagatorIndex = propagatorIndex;
    this.clauses = clauses;
    this.branching = branching;
  }

  /** Applies what holds from the start, and returns false if that fails. */
  boolean start() {
    boolean fine = true;
    for (int cell = 0; cell < propagatorIndex.allowed.length && fine; cell++) {
      fine = domains.remove(cell, ~propagatorIndex.allowed[cell], CandidateTrail.ASSUMED, 0);
    }
    // Where there is one symbol alone, cells are decided without any removal.
    for (int cell = 0; cell < propagatorIndex.allowed.length && fine; cell++) {
      fine = spread(cell, domains.candidates[cell]);
    }
    propagatorIndex.propagators.forEach(this::enqueue);
    return fine;
  }

  /**
   * Forgets what was pending. The trail must be at the end of a level that was fully propagated.
   */
  void rewind() {
    next = domains.size;
    for (Propagator waiting = poll(); waiting != null; waiting = poll()) {
      waiting.queued = false;
    }
  }

  /** Returns false on a conflict. */
  @SuppressWarnings("ReferenceEquality")
  boolean run(Run run) throws Stopped {
    for (int calls = 1; ; calls++) {
      for (; next < domains.size; next++) {
        int cell = domains.cells[next];
        if (!spread(cell, domains.left[next])
            || !clauses.propagate(domains, cell, domains.removed[next], domains.left[next])) {
          return false;
        }
        for (Propagator watcher : propagatorIndex.watchers[cell]) {
          if (watcher != domains.reasons[next] || !watcher.settlesAtOnce()) {
            enqueue(watcher);
          }
        }
      }
      Propagator propagator = poll();
      if (propagator == null) {
        return true;
      }
      propagator.queued = false;
      if (!propagator.propagate(domains)) {
        return false;
      }
      if (calls % 256 == 0) {
        run.checkpoint();
      }
    }
  }

  private boolean spread(int cell, int left) {
    if (CandidateTrail.isSingle(left)) {
      branching.remember(cell, left);
      for (int peer : propagatorIndex.peers[cell]) {
        if (!domains.remove(peer, left, PEER, cell)) {
          return false;
        }
      }
    }
    if (left == domains.candidates[cell]) {
      for (BinaryArc arc : propagatorIndex.arcs[cell]) {
        if (!arc.propagate(domains)) {
          return false;
        }
      }
    }
    return true;
  }

  private void enqueue(Propagator propagator) {
    if (!propagator.queued) {
      propagator.queued = true;
      (propagator.costly ? costly : cheap).add(propagator);
    }
  }

  private @Nullable Propagator poll() {
    return cheap.isEmpty() ? costly.poll() : cheap.poll();
  }
}
