package org.soleproof.family.latin.clue.outside;

import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** A number beside a row or a column. */
public abstract class OutsideNumber extends ClueKind {
  protected OutsideNumber(ClueSpec spec) {
    super(spec.valueFrom(0));
  }

  /** Draws what tells this kind's number from those of others. */
  protected abstract void frame(Drawing layer, Xy at);

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    Ints cells = clue.cells();
    Xy first = canvas.centre(cells.get(0));
    Xy at = canvas.beyond(first, cells.size() > 1 ? canvas.centre(cells.get(1)) : first.plus(0, 1));
    frame(canvas.overlay(), at);
    canvas.overlay().text(at, Integer.toString(clue.value()), 0.42, Pen.INK);
  }

  @Override
  protected IntStream proposedValues(int size) {
    return IntStream.rangeClosed(0, size * (size + 1) / 2);
  }
}
