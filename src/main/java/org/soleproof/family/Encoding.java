package org.soleproof.family;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;
import org.soleproof.proof.Reduction;
import org.soleproof.proof.Subject;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/**
 * A puzzle's model, and the way back from its answers.
 *
 * @param decoder gives the solution behind an answer, as one of the puzzle that was encoded
 * @param legend what it means for the puzzle that an atom of an answer variable is true
 */
public record Encoding(
    Model model,
    BiFunction<Puzzle, Answer, Witness> decoder,
    Reduction reduction,
    IntFunction<String> legend) {
  /** An encoding whose answers are written as text, which {@link Puzzle#read} then reads. */
  public Encoding(Model model, Function<Answer, Solution> decoder) {
    this(
        model,
        (puzzle, answer) -> puzzle.read(decoder.apply(answer)),
        Reduction.NONE,
        numbering(model));
  }

  /** An encoding that breaks no symmetry itself. */
  public static Encoding of(
      Model model, Function<Answer, Witness> decoder, IntFunction<String> legend) {
    return new Encoding(model, (puzzle, answer) -> decoder.apply(answer), Reduction.NONE, legend);
  }

  private static IntFunction<String> numbering(Model model) {
    return atom ->
        "unknown "
            + (model.variableOf(atom).index() + 1)
            + " is "
            + model.variableOf(atom).valueOf(atom);
  }

  public Encoding withReduction(Reduction broken) {
    return new Encoding(model, decoder, broken, legend);
  }

  public Encoding withLegend(IntFunction<String> words) {
    return new Encoding(model, decoder, reduction, words);
  }

  /** The model of this puzzle, for a prover. */
  public Subject subject(Puzzle puzzle) {
    return new Subject(model, answer -> decoder.apply(puzzle, answer), reduction);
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
