package org.soleproof.family.latin.clue.line;

import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.picture.Pen;

/**
 * A line with no bulb or head. It has its usual colour, and a letter for those who cannot see that.
 */
public abstract class ColouredLine extends ClueKind {
  private final String colour;
  private final String letter;

  protected ColouredLine(ClueSpec spec, String colour, String letter) {
    super(spec.takes(Footprint.LINE));
    this.colour = colour;
    this.letter = letter;
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.thickLines().line(canvas.centres(clue.cells()), Pen.line(colour, 0.24));
    boolean plain = clue.values().isEmpty() || clue.hasUsualValue(canvas.grid().order());
    canvas.tag(clue.cells().get(0), plain ? letter : letter + clue.value());
  }
}
