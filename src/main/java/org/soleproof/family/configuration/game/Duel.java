package org.soleproof.family.configuration.game;

import java.util.Arrays;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Depth-first search of a game whose draws go to one player, so that each position is won or lost.
 */
final class Duel {
  private static final int POSITIONS_PER_CHECKPOINT = 1024;

  // Nearer the end than so many moves, searching again is cheaper.
  private static final int WORTH_REMEMBERING = 4;
  private static final int WORTH_TURNING = 8;

  private final Winner favoured;
  private final int length;
  private final Tactics tactics;
  private final StandardForm form;
  private final PositionTable table = new PositionTable();
  private final int[][] moves;
  private long visited;

  Duel(Game game, Winner favoured, StandardForm form) {
    this.favoured = favoured;
    this.form = form;
    length = game.length();
    GameRules.Win win = game.rules().win();
    tactics =
        win == GameRules.Win.AVOID_LINE
            ? new AvoidTactics(game.board())
            : new RaceTactics(game.board(), win == GameRules.Win.FIRST_LINE);
    moves = new int[length][game.words().size()];
  }

  /** The winner of a position that no line has ended. */
  Winner winner(GamePosition position, Run run) throws Stopped {
    Winner mover = position.mover();
    return moverWins(position.of(mover), position.of(mover.opponent()), position.claimed(), run)
        ? mover
        : mover.opponent();
  }

  /** All the free words, the likeliest moves first. */
  int[] ranking(GamePosition position) {
    Winner mover = position.mover();
    int[] words = new int[tactics.appeal.length];
    int planned =
        tactics.plan(
            position.of(mover),
            position.of(mover.opponent()),
            length - position.claimed(),
            mover == favoured,
            words);
    for (int i = 0; i < planned; i++) {
      tactics.appeal[words[i]] = Long.MAX_VALUE - i;
    }
    return Arrays.copyOf(
        words, tactics.order(tactics.everyWord & ~(position.first() | position.second()), words));
  }

  private boolean moverWins(long mine, long theirs, int claimed, Run run) throws Stopped {
    if (visited++ % POSITIONS_PER_CHECKPOINT == 0) {
      run.checkpoint();
    }
    boolean isFavoured = Winner.toMove(claimed) == favoured;
    int left = length - claimed;
    if (left == 0) {
      return isFavoured;
    }
    int count = tactics.plan(mine, theirs, left, isFavoured, moves[claimed]);
    if (count == Tactics.WON) {
      return true;
    }
    if (count <= 1 || left < WORTH_REMEMBERING) {
      return anyWins(count, mine, theirs, claimed, run);
    }
    long keyMine = mine;
    long keyTheirs = theirs;
    if (left >= WORTH_TURNING && form.isNeeded()) {
      form.turn(mine, theirs);
      keyMine = form.turnedMine;
      keyTheirs = form.turnedTheirs;
    }
    int known = table.get(keyMine, keyTheirs);
    if (known != PositionTable.UNKNOWN) {
      return known == 1;
    }
    boolean wins = anyWins(count, mine, theirs, claimed, run);
    table.put(keyMine, keyTheirs, wins);
    return wins;
  }

  private boolean anyWins(int count, long mine, long theirs, int claimed, Run run) throws Stopped {
    for (int i = 0; i < count; i++) {
      if (!moverWins(theirs, mine | 1L << moves[claimed][i], claimed + 1, run)) {
        return true;
      }
    }
    return false;
  }
}
