package org.soleproof.family;

import java.util.List;
import java.util.Optional;
import org.soleproof.picture.Picture;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** One design, read and validated. A {@link StructuredPuzzle} has a type for its solutions. */
public interface Puzzle {
  Symmetry defaultSymmetry();

  /** A sentence that says which solutions count as one. */
  String convention(Symmetry symmetry);

  /** The names of the ways to encode it, the best first; none if it has no model. */
  List<String> encodings();

  /**
   * Makes the model.
   *
   * @param name one of {@link #encodings()}
   * @throws org.soleproof.result.BadInputException if the model would be past a limit
   */
  Encoding encode(String name, Symmetry symmetry);

  /** The rule that a solution breaks, if any. This must share no code with the encodings. */
  Optional<String> violation(Solution solution);

  /** A simple reason why there can be no solution, if there is one. */
  Optional<String> obstacle();

  /** Draws a solution, and marks where it differs from the rival, if there is one. */
  Picture draw(Solution solution, Optional<Solution> rival);

  /**
   * The solution behind a view, which may break the rules. By default the view itself is the
   * family's structure.
   */
  default Witness read(Solution view) {
    return new TextWitness(this, view);
  }

  /** One of its capabilities, if it has that one. By default it has those that it implements. */
  default <T extends Capability> Optional<T> as(Class<T> capability) {
    return capability.isInstance(this) ? Optional.of(capability.cast(this)) : Optional.empty();
  }
}
