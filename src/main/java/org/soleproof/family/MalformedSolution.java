package org.soleproof.family;

import java.util.Optional;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/** A view that is no solution of the puzzle even in form, such as a grid of another size. */
public record MalformedSolution(Solution view, String fault) implements Witness {
  @Override
  public Optional<String> violation() {
    return Optional.of(fault);
  }

  @Override
  public Drawing draw() {
    throw new BadInputException("the solution cannot be drawn: " + fault);
  }
}
