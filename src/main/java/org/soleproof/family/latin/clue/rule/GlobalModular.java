package org.soleproof.family.latin.clue.rule;

import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;

/** Every 2x2 block has each remainder of division by 3. */
public final class GlobalModular extends BlockClasses {

  public GlobalModular() {
    super(
        spec(
                "global-modular",
                Form.GLOBAL,
                Reads.RANGE,
                "Every 2x2 block holds numbers that leave 0, 1 and 2 when divided by 3")
            .knownAs("global mod(ular)?( 3)?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return hasAllClasses(square, digit -> digit % 3);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    requireAllClasses(terms, digit -> Math.floorMod(digit, 3));
  }
}
