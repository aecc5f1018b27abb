package org.soleproof.family.latin.clue;

import java.util.List;
import java.util.function.IntUnaryOperator;
import org.soleproof.family.latin.grid.LatinGrid;

/** What a general clue states besides cells and numbers, such as an expression or other clues. */
public interface ClueDetail {
  /** As it is written between the clue's kind and its cells. */
  String text(LatinGrid grid);

  /** The clues that it holds. */
  default List<LatinClue> clues() {
    return List.of();
  }

  /** The same detail for a clue whose cells have been moved. */
  default ClueDetail moved(IntUnaryOperator image) {
    return this;
  }
}
