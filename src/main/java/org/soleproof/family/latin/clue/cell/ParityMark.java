package org.soleproof.family.latin.clue.cell;

import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.picture.Pen;

/** The cell is odd, or even. */
abstract class ParityMark extends ClueKind {
  static final Pen GREY = Pen.solid("#b4bac6");

  private final int remainder;

  ParityMark(ClueSpec spec, int remainder) {
    super(spec);
    this.remainder = remainder;
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return Math.floorMod(square.number(clue.cells().get(0)), 2) == remainder;
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.allow(clue.cells().get(0), number -> (number & 1) == remainder);
  }
}
