package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import org.soleproof.backend.Tally;
import org.soleproof.result.Solution;

/**
 * Symmetry that an encoding has broken itself, because the group is too large to list. Every
 * solution of the model must stand for equally many of the puzzle.
 *
 * @param solutions how many different solutions each orbit of the model stands for
 * @param raw how many each answer of the model stands for when symmetric ones are counted apart
 * @param expansion lists those {@code solutions} lazily, beginning with the one given
 */
public record Reduction(
    BigInteger solutions, BigInteger raw, Function<Solution, Iterator<Solution>> expansion) {
  public static final Reduction NONE = ofEqualSolutions(BigInteger.ONE);

  /** The model keeps one of each {@code order} solutions that count as the same. */
  public static Reduction ofEqualSolutions(BigInteger order) {
    return new Reduction(BigInteger.ONE, order, solution -> List.of(solution).iterator());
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
