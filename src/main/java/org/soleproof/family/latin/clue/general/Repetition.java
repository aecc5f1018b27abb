package org.soleproof.family.latin.clue.general;

import java.util.List;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * Clues that are shifted over the grid.
 *
 * @param pattern as they were written
 * @param anchors where their first cell goes; none for wherever they fit
 * @param clues all the copies
 */
public record Repetition(List<LatinClue> pattern, Ints anchors, List<LatinClue> clues)
    implements ClueDetail {
  @Override
  public String text(LatinGrid grid) {
    return Brackets.text(pattern, grid)
        + (anchors.isEmpty() ? "" : " at " + grid.cells().names(anchors));
  }
}
