package org.soleproof.family;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.proof.Reduction;
import org.soleproof.proof.Subject;
import org.soleproof.result.Solution;

/**
 * A puzzle's model, and the way back from its answers.
 *
 * @param legend what it means for the puzzle that an atom of an answer variable is true
 */
public record Encoding(
    Model model,
    Function<Answer, Solution> decoder,
    Reduction reduction,
    IntFunction<String> legend) {
  /** An encoding that breaks no symmetry itself. */
  public Encoding(Model model, Function<Answer, Solution> decoder) {
    this(model, decoder, Reduction.NONE);
  }

  /** An encoding whose legend only numbers the variables. */
  public Encoding(Model model, Function<Answer, Solution> decoder, Reduction reduction) {
    this(
        model,
        decoder,
        reduction,
        atom ->
            "unknown "
                + (model.variableOf(atom).index() + 1)
                + " is "
                + model.variableOf(atom).valueOf(atom));
  }

  public Encoding withLegend(IntFunction<String> words) {
    return new Encoding(model, decoder, reduction, words);
  }

  /** The model of this puzzle, for a prover. */
  public Subject subject(Puzzle puzzle) {
    return new Subject(model, decoder.andThen(puzzle::read), reduction, puzzle::read);
  }

  /** What the encoding's own symmetry breaking comes to, if it has any. */
  public Optional<String> breaking() {
    return reduction.raw().equals(BigInteger.ONE)
        ? Optional.empty()
        : Optional.of(
            "each solution of the model stands for "
                + reduction.raw()
                + " of the puzzle, with symmetric ones counted apart");
  }
}
