package org.soleproof.family.latin.engine;

/** Cells that hold every symbol once: a symbol with one place left goes there. */
final class HiddenSingles extends Propagator {
  HiddenSingles(int[] cells) {
    super(cells, false);
  }

  @Override
  boolean propagate(CandidateTrail domains) {
    int[] candidates = domains.candidates;
    int once = 0;
    int twice = 0;
    int placed = 0;
    for (int cell : cells) {
      int set = candidates[cell];
      twice |= once & set;
      once |= set;
      placed |= CandidateTrail.isSingle(set) ? set : 0;
    }
    int missing = Integer.lowestOneBit(((1 << cells.length) - 1) & ~once);
    if (missing != 0) {
      return domains.remove(cells[0], ~missing, this, missing);
    }
    int hidden = once & ~twice & ~placed;
    for (int i = 0; i < cells.length && hidden != 0; i++) {
      int symbol = Integer.lowestOneBit(candidates[cells[i]] & hidden);
      if (symbol != 0) {
        domains.remove(cells[i], ~symbol, this, symbol);
        hidden &= ~symbol;
      }
    }
    return true;
  }

  @Override
  public void explain(
      CandidateTrail domains, int cell, int symbols, int symbol, ConflictAnalysis conflict) {
    for (int other : cells) {
      if (other != cell) {
        conflict.blame(other, symbol);
      }
    }
  }
}
