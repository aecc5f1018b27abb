package org.soleproof.family.latin.engine;

import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.network.LatinConstraint;

/**
 * An equation that is too long for a diagram: each cell keeps the numbers that the others' ranges
 * leave room for.
 */
final class LinearBounds extends Propagator {
  private final LatinConstraint.Equation equation;
  private final Symbols symbols;

  /** The cells must have numbers alone as candidates. */
  LinearBounds(LatinConstraint.Equation equation, Symbols symbols) {
    super(equation.cells().toArray(), true);
    this.equation = equation;
    this.symbols = symbols;
  }

  @Override
  boolean propagate(CandidateTrail domains) {
    return keepBelow(domains, 1) && keepBelow(domains, -1);
  }

  /** Holds the sum times the sign to at most the total times the sign. */
  private boolean keepBelow(CandidateTrail domains, int sign) {
    long room = (long) sign * equation.total();
    for (int i = 0; i < cells.length; i++) {
      room -= least(domains, i, sign);
    }
    for (int i = 0; i < cells.length; i++) {
      long limit = room + least(domains, i, sign);
      if (!domains.remove(
          cells[i], domains.candidates[cells[i]] & ~atMost(i, sign, limit), this, sign)) {
        return false;
      }
    }
    return true;
  }

  private long least(CandidateTrail domains, int i, int sign) {
    int set = domains.candidates[cells[i]];
    return Math.min(
        term(i, sign, Integer.numberOfTrailingZeros(set)),
        term(i, sign, Integer.SIZE - 1 - Integer.numberOfLeadingZeros(set)));
  }

  private int atMost(int i, int sign, long limit) {
    int set = 0;
    for (int symbol = 0; symbols.isNumber(symbol); symbol++) {
      set |= term(i, sign, symbol) <= limit ? 1 << symbol : 0;
    }
    return set;
  }

  private long term(int i, int sign, int symbol) {
    return (long) sign * equation.weights().get(i) * symbols.number(symbol);
  }

  @Override
  public void explain(
      CandidateTrail domains, int cell, int removed, int sign, ConflictAnalysis conflict) {
    for (int i = 0; i < cells.length; i++) {
      if (cells[i] != cell) {
        conflict.blame(cells[i], atMost(i, sign, least(domains, i, sign) - 1));
      }
    }
  }
}
