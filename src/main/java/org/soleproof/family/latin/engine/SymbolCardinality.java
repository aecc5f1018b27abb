package org.soleproof.family.latin.engine;

/** Cells in which a repeated symbol occurs at most so often, or exactly so often. */
final class SymbolCardinality extends Propagator {
  private static final int FULL = 0;
  private static final int SCARCE = 1;

  private final int symbol;
  private final int cardinality;
  private final boolean exact;

  /** The symbol is given as a set. */
  SymbolCardinality(int[] cells, int symbol, int cardinality, boolean exact) {
    super(cells, false);
    this.symbol = symbol;
    this.cardinality = cardinality;
    this.exact = exact;
  }

  @Override
  boolean propagate(CandidateTrail domains) {
    int[] candidates = domains.candidates;
    int placed = 0;
    int possible = 0;
    for (int cell : cells) {
      if (candidates[cell] == symbol && ++placed > cardinality) {
        return domains.remove(cell, symbol, this, FULL);
      }
      possible += (candidates[cell] & symbol) == 0 ? 0 : 1;
    }
    boolean scarce = exact && possible <= cardinality;
    if (placed == cardinality || scarce) {
      for (int cell : cells) {
        boolean open = (candidates[cell] & symbol) != 0;
        if (scarce && open == (possible == cardinality)) {
          if (!domains.remove(cell, ~symbol, this, SCARCE)) {
            return false;
          }
        } else if (placed == cardinality && candidates[cell] != symbol) {
          domains.remove(cell, symbol, this, FULL);
        }
      }
    }
    return true;
  }

  @Override
  public void explain(
      CandidateTrail domains, int cell, int symbols, int detail, ConflictAnalysis conflict) {
    for (int other : cells) {
      if (other != cell && (detail == SCARCE || domains.candidates[other] == symbol)) {
        conflict.blame(other, detail == SCARCE ? symbol : ~symbol);
      }
    }
  }
}
