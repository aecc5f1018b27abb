package org.soleproof.family.latin.clue.cell;

import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.grid.LatinGrid;

/** The cell points into its row. */
public final class ColumnIndexer extends Indexer {

  public ColumnIndexer() {
    super(
        spec(
                "column-indexer",
                Form.CELL,
                Reads.RANGE,
                "A cell marked c tells in which column of its row the number of its own column stands")
            .moves(Invariance.ORDERED)
            .inFpuzzles(FpuzzlesCodec.scripted("columnindexer", "cells")),
        "#fbd5d2",
        "c");
  }

  @Override
  int houseOf(int cell, LatinGrid grid) {
    return cell / grid.width();
  }
}
