package org.soleproof.family.latin.clue.cell;

import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.LatinClue;

/** The cell is odd. */
public final class Odd extends ParityMark {

  public Odd() {
    super(
        spec("odd", Form.CELL, Reads.NUMBERS, "A cell with a grey circle is odd")
            .moves(Invariance.ORDERED)
            .inFpuzzles("odd")
            .knownAs("odd", "cells with gr[ae]y circles? must (be odd|contain odd digits) ")
            .generated(),
        1);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.cellMarks().circle(canvas.middle(clue.cells()), 0.31, GREY);
  }
}
