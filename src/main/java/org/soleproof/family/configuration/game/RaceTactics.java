package org.soleproof.family.configuration.game;

import java.util.Arrays;
import org.soleproof.diagram.Diagram;

/**
 * For games in which a line is wanted. The <em>attacker</em> is the player who loses a draw, and a
 * line is <em>open</em> to a player who could still complete it with the moves that are left.
 */
final class RaceTactics extends Tactics {
  private final boolean defenderScores;

  // Of the last scan.
  private long potential;
  private long threats;
  private long onOpenLines;

  RaceTactics(Diagram board, boolean defenderScores) {
    super(board);
    this.defenderScores = defenderScores;
  }

  @Override
  int plan(long mine, long theirs, int left, boolean favoured, int[] moves) {
    long attacker = favoured ? theirs : mine;
    long defender = favoured ? mine : theirs;
    int attacks = (left + (favoured ? 0 : 1)) / 2;
    Arrays.fill(appeal, 0);
    onOpenLines = 0;
    scan(attacker, defender, attacks);
    long attackerThreats = threats;
    // Erdős and Selfridge: a defender who is to move and faces a total weight below 1 keeps it
    // there by taking the heaviest word.
    if (potential < WHOLE && (favoured || potential + heaviest() < WHOLE)) {
      return favoured ? WON : LOST;
    }
    scan(defender, attacker, defenderScores ? left - attacks : 0);
    if ((favoured ? threats : attackerThreats) != 0) {
      return WON;
    }
    long toBlock = favoured ? attackerThreats : threats;
    if (toBlock != 0) {
      return Long.bitCount(toBlock) > 1 ? LOST : order(toBlock, moves);
    }
    // A word on no open line is as good as a pass, and owning a word never hurts.
    return order(onOpenLines, moves);
  }

  private void scan(long own, long other, int movesLeft) {
    potential = 0;
    threats = 0;
    for (int i = 0; movesLeft > 0 && i < lines.length; i++) {
      long missing = lines[i] & ~own;
      int count = Long.bitCount(missing);
      if ((missing & other) == 0 && count <= movesLeft) {
        potential += weight(count);
        threats |= count == 1 ? missing : 0;
        onOpenLines |= missing;
        addAppeal(missing, weight(count));
      }
    }
  }

  private long heaviest() {
    long heaviest = 0;
    for (long weight : appeal) {
      heaviest = Math.max(heaviest, weight);
    }
    return heaviest;
  }
}
