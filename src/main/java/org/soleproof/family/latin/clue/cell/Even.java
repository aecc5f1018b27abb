package org.soleproof.family.latin.clue.cell;

import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.LatinClue;

/** The cell is even. */
public final class Even extends ParityMark {

  public Even() {
    super(
        spec("even", Form.CELL, Reads.NUMBERS, "A cell with a grey square is even")
            .moves(Invariance.ORDERED)
            .inFpuzzles("even")
            .knownAs("even", "cells with gr[ae]y squares? must (be even|contain even digits) ")
            .generated(),
        0);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.cellMarks().area(canvas.outline(clue.cells(), 0.2), GREY);
  }
}
