package org.soleproof.sweep.search;

import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Searches for the solutions of one set. They turn up soonest when holes are allowed only late, so
 * short passes with little credit come first. Only the last, with full credit, is exhaustive.
 */
final class LoneSearch {
  /** What {@link #countToTwo} gives when its nodes have run out. */
  static final int UNDECIDED = -1;

  /** After this many nodes, a table of the set's own moves has paid for itself. */
  private static final long NODES_FOR_OWN_MOVES = 300_000;

  private static final long NODES_FOR_A_PASS = 3_000_000;

  private final Engine engine;
  private final Run run;
  private final Search shared;
  private final FirstTwo found;
  private long nodes;

  LoneSearch(Engine engine, Screen screen, Run run) {
    this.engine = engine;
    this.run = run;
    found = new FirstTwo(engine.likeness, screen);
    shared = engine.newSearch(engine.moves, run);
  }

  /** The work so far. */
  long nodes() {
    return nodes;
  }

  /** A set's number of solutions, or 2 if it has more. The witnesses get those that are found. */
  int countToTwo(long number, Witnesses witnesses, long mostNodes) throws Stopped {
    if (!engine.admits(engine.tray.subsets.set(number))) {
      return 0;
    }
    var quota = new Quota(engine.tray.subsets, new Range(number, 1));
    long start = nodes;
    found.clear();
    Moves moves = engine.moves;
    Search search = shared;
    int full = shared.fullCredit(quota);
    int step = 2;
    for (int credit = Math.min(full, full % 2); nodes - start < mostNodes; ) {
      boolean sharing = search == shared;
      long limit =
          sharing
              ? NODES_FOR_OWN_MOVES - (nodes - start)
              : credit == full ? mostNodes - (nodes - start) : NODES_FOR_A_PASS;
      long before = search.nodes();
      boolean finished =
          search.walk(quota, credit, Math.max(1, limit), sink(moves, number, witnesses));
      nodes += search.nodes() - before;
      if (found.size() == 2 || witnesses.known(number) == 2) {
        return 2;
      }
      if (finished && credit == full) {
        if (found.size() < witnesses.known(number)) {
          throw new IllegalStateException("an exhaustive search missed a solution");
        }
        return found.size();
      }
      if (!finished && sharing) {
        moves = new Moves(engine.tray, quota.allowed);
        search = engine.newSearch(moves, run);
      } else {
        step *= finished ? 1 : 2;
        credit = Math.min(full, credit + step);
      }
    }
    return UNDECIDED;
  }

  private Search.Sink sink(Moves moves, long number, Witnesses witnesses) {
    return laid -> {
      int[] solution = moves.placementsOf(laid);
      if (found.offer(solution)) {
        witnesses.note(engine.moves.laying(solution, engine.tray));
      }
      return found.size() < 2 && witnesses.known(number) < 2;
    };
  }
}
