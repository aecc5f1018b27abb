package org.soleproof.game;

import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Depth-first search of a game whose draws go to one player, so that each position is won or lost.
 */
final class Duel {
  private static final int POSITIONS_PER_CHECKPOINT = 64;

  private final GameSpace space;
  private final Winner favoured;
  private final PositionTable table;
  private final int[][] moves = new int[TwoPlayerGame.LONGEST][];
  private final long[][] keys = new long[TwoPlayerGame.LONGEST][];
  private long visited;

  Duel(GameSpace space, Winner favoured) {
    this.space = space;
    this.favoured = favoured;
    table = new PositionTable(space.keyWords());
  }

  int[] ranking() {
    return space.ranking(favoured);
  }

  /** The winner of the space's position, which is not over. */
  Winner winner(Run run) throws Stopped {
    return moverWins(0, run) ? space.mover() : space.mover().opponent();
  }

  private boolean moverWins(int depth, Run run) throws Stopped {
    if (visited++ % POSITIONS_PER_CHECKPOINT == 0) {
      run.checkpoint();
    }
    TwoPlayerGame.requireShort(depth);
    if (moves[depth] == null) {
      moves[depth] = new int[space.mostMoves()];
      keys[depth] = new long[space.keyWords()];
    }
    boolean remembered = space.key(keys[depth]);
    int known = remembered ? table.get(keys[depth]) : PositionTable.UNKNOWN;
    if (known != PositionTable.UNKNOWN) {
      return known == 1;
    }
    int count = space.plan(favoured, moves[depth]);
    boolean wins = count == GameSpace.WON;
    Winner mover = space.mover();
    for (int i = 0; i < count && !wins; i++) {
      space.play(moves[depth][i]);
      wins = (space.mover() == mover) == moverWins(depth + 1, run);
      space.undo(moves[depth][i]);
    }
    if (remembered && count > 1) {
      table.put(keys[depth], wins);
    }
    return wins;
  }
}
