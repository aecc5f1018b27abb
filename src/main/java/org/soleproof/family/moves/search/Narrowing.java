package org.soleproof.family.moves.search;

import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Finds all shortest solutions of a space that is too wide to walk. It repeats the breadth-first
 * search under a rising limit, and leaves out the states from which no goal is within that (Zhou
 * and Hansen, Breadth-first heuristic search, 2006). Where the space has no bound, the distances
 * round the goal are one, so that the two ends meet in the middle.
 */
public final class Narrowing {
  /** With fewer states, the plain walk is over at once. */
  public static final int FEW_STATES = 100_000;

  /** A space that is this deep so soon grows too slowly for its ends to meet early. */
  private static final int DEEP = 64;

  private Narrowing() {}

  /** Whether this is quicker than going on with a walk that has seen at least a few states. */
  public static boolean pays(StateSearch walked, StateSpace space) {
    return space.bound().isPresent() || (space.onlyGoal().isPresent() && walked.depth() < DEEP);
  }

  /** Leaves the search settled. */
  public static void settle(StateSearch search, StateSpace space, Run run) throws Stopped {
    Optional<StateSpace.Bound> bound = space.bound();
    if (bound.isPresent()) {
      for (int limit = bound.get().of(space.start()); !search.isSettled(); ) {
        limit = search.exploreWithin(space, run, bound.get(), limit);
      }
      return;
    }
    var back = new StateSearch(search.bytesAllowed() / 2);
    back.begin(new Goalless(space, space.onlyGoal().orElseThrow()), run);
    for (int radius = -1; !search.isSettled(); ) {
      boolean whole = back.proceed(run, Integer.MAX_VALUE, 2 * back.states());
      if (whole || back.depth() > radius) {
        radius = back.depth();
        StateSpace.Bound distance = back.distances(whole ? Integer.MAX_VALUE : radius + 1);
        search.exploreWithin(space, run, distance, 2 * radius + 1);
      }
    }
  }
}
