package org.soleproof.family.moves.search;

import java.math.BigInteger;
import java.util.BitSet;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Breadth-first search. Since moves can be taken back, a state's neighbours lie in its own layer or
 * in the two beside it, so only three layers need to be findable. It can be used again and again,
 * by one thread.
 */
public final class StateSearch {
  /** Leaves room for the young generation, and for a solution as long as the table. */
  private static final double SHARE_OF_HEAP = 0.5;

  private static final int MOVES_BETWEEN_CHECKS = 1024;

  private final StateTable table;
  private final BitSet layerStarts = new BitSet();
  private final BitSet goals = new BitSet();
  private PathCounts ways = new PathCounts();
  private PathCounts nextWays = new PathCounts();
  private BigInteger solutions = BigInteger.ZERO;
  private boolean settled;
  private int shortest;
  private int deadEnds;
  private int words;

  private int current;
  private int layerStart;
  private int layerEnd;
  private int degree;
  private int untilCheck;

  public StateSearch() {
    this((long) (Runtime.getRuntime().maxMemory() * SHARE_OF_HEAP));
  }

  public StateSearch(long bytesAllowed) {
    table = new StateTable(bytesAllowed);
  }

  /** One of the goals that are nearest to the start, if any can be reached. */
  public OptionalInt nearestGoal(StateSpace space, Run run) throws Stopped {
    walk(space, run, true, 0);
    return goals.isEmpty() ? OptionalInt.empty() : OptionalInt.of(current);
  }

  /**
   * Finds all the nearest goals, and then goes on only to count states.
   *
   * @param enoughStates when to stop doing so
   * @return whether every state that can be reached has been seen
   */
  public boolean explore(StateSpace space, Run run, int enoughStates) throws Stopped {
    return walk(space, run, false, enoughStates);
  }

  private boolean walk(StateSpace space, Run run, boolean firstGoalOnly, int enoughStates)
      throws Stopped {
    long[] state = begin(space.start());
    StateSpace.Receiver receiver = next -> reach(next, run, !firstGoalOnly && goals.isEmpty());
    for (int depth = 0; layerStart < layerEnd; depth++) {
      layerStarts.set(layerStart);
      for (current = layerStart; current < layerEnd; current++) {
        if (settled && table.size() >= enoughStates) {
          return false;
        }
        boolean goal = space.isGoal(table.read(current, state));
        if (goal && !settled) {
          goals.set(current);
          shortest = depth;
          if (firstGoalOnly) {
            return false;
          }
          solutions = solutions.add(ways.get(current - layerStart));
        }
        degree = 0;
        space.forEachMove(state, receiver);
        deadEnds += degree == 1 && !goal && current > 0 ? 1 : 0;
      }
      settled = !goals.isEmpty();
      nextLayer();
    }
    settled = true;
    return true;
  }

  private long[] begin(long[] start) throws Stopped {
    words = start.length;
    layerStarts.clear();
    goals.clear();
    solutions = BigInteger.ZERO;
    settled = false;
    deadEnds = 0;
    ways.begin();
    nextWays.clear();
    table.clear(words);
    table.add(start, StateTable.ABSENT);
    layerStart = 0;
    layerEnd = 1;
    return new long[words];
  }

  private void reach(long[] next, Run run, boolean counting) throws Stopped {
    if (--untilCheck < 0) {
      untilCheck = MOVES_BETWEEN_CHECKS;
      run.checkpoint();
    }
    degree++;
    int state = table.add(next, current);
    if (counting && state >= layerEnd) {
      nextWays.add(state - layerEnd, ways, current - layerStart);
    }
  }

  private void nextLayer() {
    table.forgetBefore(layerStart);
    layerStart = layerEnd;
    layerEnd = table.size();
    PathCounts spent = ways;
    ways = nextWays;
    nextWays = spent;
    nextWays.clear();
  }

  /** Whether {@link #explore} got far enough to know all shortest solutions, even if it threw. */
  public boolean isSettled() {
    return settled;
  }

  /** The number of moves to the goals that were found. */
  public int shortest() {
    return shortest;
  }

  public BigInteger shortestSolutions() {
    return solutions;
  }

  IntStream nearestGoals() {
    return goals.stream();
  }

  public int states() {
    return table.size();
  }

  /** The states, other than the start and the goals, whose only move is the one back. */
  public int deadEnds() {
    return deadEnds;
  }

  public long[] state(int number) {
    return table.read(number, new long[words]);
  }

  /** The states on one shortest way from the start to a nearest goal. */
  public int[] wayTo(int goal) {
    int[] way = new int[shortest + 1];
    for (int depth = shortest, state = goal; depth >= 0; depth--) {
      way[depth] = state;
      state = table.parentOf(state);
    }
    return way;
  }

  /** The first state that is as far from the start as this one. */
  int firstOfLayer(int state) {
    return layerStarts.previousSetBit(state);
  }

  /** Prepares for {@link #neighbours}, once the search is over. */
  void indexAll() throws Stopped {
    table.rememberAll();
  }

  /** The states that were found and are one move from this one, ascending. */
  int[] neighbours(StateSpace space, int state) throws Stopped {
    IntStream.Builder found = IntStream.builder();
    space.forEachMove(state(state), next -> found.add(table.find(next)));
    return found.build().filter(next -> next != StateTable.ABSENT).sorted().toArray();
  }
}
