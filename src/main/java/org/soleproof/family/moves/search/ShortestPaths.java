package org.soleproof.family.moves.search;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.PrimitiveIterator;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** Lists the shortest solutions that a search has found, each as its states from the start on. */
public final class ShortestPaths {
  private final StateSearch search;
  private final StateSpace space;
  private final PrimitiveIterator.OfInt goals;
  private BigInteger left;
  private int @Nullable [] way;
  private final Run run;
  private @Nullable Predecessors predecessors;

  public ShortestPaths(StateSearch search, StateSpace space, Run run) {
    this.run = run;
    this.search = search;
    this.space = space;
    goals = search.nearestGoals().iterator();
    left = search.shortestSolutions();
  }

  public boolean hasNext() {
    return left.signum() > 0;
  }

  /** The array is valid until the next call. */
  public int[] next() throws Stopped {
    left = left.subtract(BigInteger.ONE);
    if (way == null || !advance(way)) {
      way = search.wayTo(goals.nextInt());
    }
    return way;
  }

  /** Like an odometer: the earliest state that has a further choice takes it. */
  private boolean advance(int[] states) throws Stopped {

    for (int depth = 1; depth < states.length - 1; depth++) {
      OptionalInt other = predecessorAfter(states[depth + 1], states[depth]);
      if (other.isPresent()) {
        states[depth] = other.getAsInt();
        for (int before = depth - 1; before > 0; before--) {
          states[before] = predecessorAfter(states[before + 1], StateTable.ABSENT).orElseThrow();
        }
        return true;
      }
    }
    return false;
  }

  /** A state's parent is its first predecessor, so all of them come up in this order. */
  private OptionalInt predecessorAfter(int state, int taken) throws Stopped {
    if (predecessors == null) {
      predecessors = new Predecessors(search, space, run, true);
    }
    int layer = search.firstOfLayer(state);
    return Arrays.stream(predecessors.of(state))
        .filter(neighbour -> neighbour > taken && neighbour < layer)
        .findFirst();
  }
}
