package org.soleproof.family.latin.clue.rule;

import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.LatinClue;

/** A rule for the whole square, which is named under its picture. */
public abstract class GlobalRule extends ClueKind {
  protected GlobalRule(ClueSpec spec) {
    super(spec);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.caption(clue.describe(canvas.context().grid()));
  }
}
