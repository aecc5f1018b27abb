package org.soleproof.sweep.search.frontier;

import org.jspecify.annotations.Nullable;

/**
 * The room that is left on a partly filled board, with a number of pieces still to lay. All ways of
 * reaching it go on alike, whichever pieces they used. Its steps decide the room's first site, and
 * lead only to frontiers from which the board can be finished if pieces may repeat.
 */
public final class FrontierNode {
  /** Its place among the frontiers with as many pieces left. */
  public final int index;

  /** The moves that cover the first site, in the order of their kinds. */
  public final int[] moves;

  /** For each of those moves, the frontier after it. */
  public final FrontierNode[] afterMove;

  /** The frontier after leaving the first site empty. It has a lower index. */
  public final @Nullable FrontierNode afterHole;

  FrontierNode(int index, int[] moves, FrontierNode[] afterMove, @Nullable FrontierNode afterHole) {
    this.index = index;
    this.moves = moves;
    this.afterMove = afterMove;
    this.afterHole = afterHole;
  }
}
