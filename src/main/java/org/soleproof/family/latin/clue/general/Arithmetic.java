package org.soleproof.family.latin.clue.general;

import java.util.List;
import java.util.function.IntFunction;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * A condition on the numbers of some cells.
 *
 * @param pieces its text, cut where cells are named
 * @param mentions which of the clue's cells is named after each piece but the last
 * @param arity how many cells it reads
 */
record Arithmetic(Operation root, List<String> pieces, Ints mentions, int arity)
    implements ClueDetail {
  /** With the letters a, b, c and so on for its cells. */
  @Override
  public String text(LatinGrid grid) {
    return text(index -> Character.toString('a' + index));
  }

  String text(IntFunction<String> name) {
    var text = new StringBuilder(pieces.get(0));
    for (int i = 0; i < mentions.size(); i++) {
      text.append(name.apply(mentions.get(i))).append(pieces.get(i + 1));
    }
    return text.toString();
  }
}
