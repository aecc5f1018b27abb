package org.soleproof.family;

import java.util.Optional;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** A solution of a family that has no structure for it but its text. */
record TextWitness(Puzzle puzzle, Solution view) implements Witness {
  @Override
  public Optional<String> violation() {
    return puzzle.violation(view);
  }

  @Override
  public Drawing draw() {
    return puzzle.draw(view, Optional.empty()).toDrawing();
  }

  @Override
  public Drawing drawBeside(Witness rival) {
    return puzzle.draw(view, Optional.of(rival.view())).toDrawing();
  }
}
