package org.soleproof.family.latin.clue.line;

import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.picture.Pen;

/** No number along the line is below the one before. */
public final class SlowThermometer extends ClueKind {

  public SlowThermometer() {
    super(
        spec(
                "slow-thermometer",
                Form.LINE,
                Reads.NUMBERS,
                "Numbers never fall along a thin thermometer from its hollow bulb")
            .moves(Invariance.ORDERED)
            .takes(Footprint.LINE)
            .generated()
            .inUserScript("slowthermometer")
            .knownAs("slow thermometers?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return square.eachStep(clue.cells(), (before, after) -> after - before >= 0);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.relateAlong(clue.cells(), 1, (a, b) -> a <= b);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.thickLines().line(canvas.centres(clue.cells()), Pen.line(Pen.FAINT, 0.14));
    canvas
        .thickLines()
        .circle(
            canvas.centre(clue.cells().get(0)),
            ClueCanvas.RING,
            Pen.line(Pen.FAINT, 0.12).filled(Pen.PAPER));
  }
}
