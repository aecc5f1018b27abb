package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Collections;
import java.util.Iterator;
import java.util.function.Function;
import org.soleproof.backend.Tally;
import org.soleproof.model.Answer;

/**
 * Symmetry that an encoding has broken itself, because the group is too large to list. Every
 * solution of the model must stand for equally many of the puzzle.
 *
 * @param solutions how many different solutions each orbit of the model stands for
 * @param raw how many each answer of the model stands for when symmetric ones are counted apart
 * @param others lists those {@code solutions} lazily, but for the one that the answer decodes to
 */
public record Reduction(
    BigInteger solutions, BigInteger raw, Function<Answer, Iterator<? extends Witness>> others) {
  public static final Reduction NONE = ofEqualSolutions(BigInteger.ONE);

  /** The model keeps one of each {@code order} solutions that count as the same. */
  public static Reduction ofEqualSolutions(BigInteger order) {
    return new Reduction(BigInteger.ONE, order, answer -> Collections.emptyIterator());
  }

  public boolean breaksSymmetry() {
    return !raw.equals(BigInteger.ONE);
  }

  Tally applyTo(Tally ofModel) {
    return new Tally(ofModel.orbits().multiply(solutions), ofModel.raw().multiply(raw));
  }

  /** How many orbits of the model make this many solutions. */
  long orbitsFor(long wanted) {
    return wanted == Long.MAX_VALUE
        ? wanted
        : BigInteger.valueOf(wanted - 1).divide(solutions).longValue() + 1;
  }
}
