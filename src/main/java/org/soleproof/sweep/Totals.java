package org.soleproof.sweep;

import java.math.BigInteger;
import org.soleproof.picture.Numbers;

/**
 * How the sets sort on one board, or the sums over several.
 *
 * @param solutions of all sets that are settled; 0 unless they were counted
 */
public record Totals(long sets, long none, long unique, long multiple, BigInteger solutions) {
  public static Totals unknown(long sets) {
    return new Totals(sets, 0, 0, 0, BigInteger.ZERO);
  }

  public long unknown() {
    return sets - none - unique - multiple;
  }

  public String solutionsInWords() {
    return (unknown() > 0 ? "at least " : "") + Numbers.grouped(solutions);
  }

  public Totals plus(Totals other) {
    return new Totals(
        sets + other.sets,
        none + other.none,
        unique + other.unique,
        multiple + other.multiple,
        solutions.add(other.solutions));
  }

  public long setsThatAre(Category outcome) {
    return (outcome.covers(Category.UNCOUNTED) ? unknown() : 0)
        + (outcome.covers(0) ? none : 0)
        + (outcome.covers(1) ? unique : 0)
        + (outcome.covers(2) ? multiple : 0);
  }
}
