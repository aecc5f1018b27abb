package org.soleproof.backend.lcg.core;

/**
 * When to learn, and when to start again from the top. All is counted in conflicts, never in time,
 * so runs repeat.
 *
 * <p>A small, dense problem such as a sudoku has no short proof to learn, and a plain search with
 * good branching walks its tree several times as fast. So there the two take turns of growing
 * length, and the plain search keeps its turn for as long as the end of its tree is in sight.
 */
final class Schedule {
  /** What the search is to do at a break. */
  enum Action {
    GO_ON,
    /** Go back to the floor. */
    RESTART,
    /** Go back to the top, and then learn or not as {@link #learning} says. */
    START_OVER
  }

  private static final long FIRST_TURN = 250;
  private static final int GROWTH = 4;

  /** The first turns only teach the branching, and are too short to judge the plain search by. */
  private static final long SHORT_TURN = 1000;

  /** The end is in sight if the tree seems at most this many times as large as the part done. */
  private static final double IN_SIGHT = 200;

  private static final double HOPELESS = 1e5;
  private static final int RESTART_UNIT = 100;
  private static final int LONGEST_GAP = 64;

  boolean learning;
  long conflicts;
  long nextBreak;

  private final boolean takesTurns;
  private long turnLength;
  private long turnEnd;
  private long restarts;

  Schedule(boolean takesTurns) {
    this.takesTurns = takesTurns;
    reset();
  }

  void reset() {
    learning = !takesTurns;
    conflicts = 0;
    restarts = 0;
    turnLength = FIRST_TURN;
    turnEnd = FIRST_TURN;
    nextBreak = learning ? RESTART_UNIT : turnEnd;
  }

  /** The share of the tree that is done matters to a plain search alone. */
  Action takeBreak(double done) {
    Action action = Action.START_OVER;
    if (conflicts < turnEnd) {
      action = Action.RESTART;
    } else if (learning || turnLength <= SHORT_TURN) {
      learning = !takesTurns;
      turnLength *= takesTurns ? GROWTH : 2;
      turnEnd = conflicts + turnLength;
    } else if (done * IN_SIGHT >= 1) {
      action = Action.GO_ON;
      turnLength *= 2;
      turnEnd = conflicts + turnLength;
    } else {
      learning = true;
      turnEnd = conflicts + (done * HOPELESS >= 1 ? turnLength / GROWTH : turnLength * GROWTH);
    }
    // The gaps between restarts follow the ruler sequence 1, 2, 1, 4, 1, 2, 1, 8.
    nextBreak =
        learning
            ? Math.min(
                turnEnd, conflicts + RESTART_UNIT * Long.lowestOneBit(++restarts | LONGEST_GAP))
            : turnEnd;
    return action;
  }
}
