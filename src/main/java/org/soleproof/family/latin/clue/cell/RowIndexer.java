package org.soleproof.family.latin.clue.cell;

import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.grid.LatinGrid;

/** The cell points into its column. */
public final class RowIndexer extends Indexer {

  public RowIndexer() {
    super(
        spec(
                "row-indexer",
                Form.CELL,
                Reads.RANGE,
                "A cell marked r tells in which row of its column the number of its own row stands")
            .moves(Invariance.ORDERED)
            .inFpuzzles(FpuzzlesCodec.scripted("rowindexer", "cells")),
        "#cfe6f8",
        "r");
  }

  @Override
  int houseOf(int cell, LatinGrid grid) {
    return cell % grid.width();
  }
}
