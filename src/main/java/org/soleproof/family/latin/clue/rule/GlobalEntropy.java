package org.soleproof.family.latin.clue.rule;

import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;

/** Every 2x2 block has a low, a middle and a high number. */
public final class GlobalEntropy extends BlockClasses {

  public GlobalEntropy() {
    super(
        spec(
                "global-entropy",
                Form.GLOBAL,
                Reads.DIGITS,
                "Every 2x2 block holds a low, a middle and a high number")
            .knownAs("global entropy"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int order = square.grid().order();
    long outer = Math.round(order / 3.0);
    return hasAllClasses(square, digit -> digit <= outer ? 0 : digit > order - outer ? 2 : 1);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int order = terms.grid().order();
    int low = (order + 1) / 3;
    requireAllClasses(terms, digit -> (digit > low ? 1 : 0) + (order - digit < low ? 1 : 0));
  }
}
