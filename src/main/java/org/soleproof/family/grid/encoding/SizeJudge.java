package org.soleproof.family.grid.encoding;

import java.util.Arrays;
import org.soleproof.geometry.Board;
import org.soleproof.model.Judge;

/** Objects when two finished regions of one size share a side. */
public final class SizeJudge extends CutJudge {
  private final boolean[] unfinished = new boolean[area];

  public SizeJudge(Board board) {
    super(board);
  }

  @Override
  boolean objects() {
    Arrays.fill(unfinished, false);
    for (int arm = 0; arm < sides.length; arm++) {
      int own = regions.first[arm / 4];
      unfinished[own] |=
          sides[arm] != NONE && states[sides[arm]] == Judge.OPEN && regions.first[next[arm]] != own;
    }
    for (int arm = 0; arm < sides.length; arm++) {
      int own = regions.first[arm / 4];
      int other = sides[arm] == NONE ? own : regions.first[next[arm]];
      if (own != other
          && !unfinished[own]
          && !unfinished[other]
          && regions.size[own] == regions.size[other]) {
        for (int region : new int[] {own, other}) {
          regions.blameJoins(region);
          regions.blameRim(region, anySide);
        }
        return true;
      }
    }
    return false;
  }
}
