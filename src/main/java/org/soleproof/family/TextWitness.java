package org.soleproof.family;

import java.util.Optional;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** A solution of a family that has no structure for it but its text. */
record TextWitness(Puzzle puzzle, Solution view) implements Witness {
  @Override
  public Optional<String> violation() {
    return puzzle.violation(view);
  }
}
