package org.soleproof.family.latin.clue.cell;

import java.util.Optional;
import org.soleproof.family.latin.clue.Clue;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.grid.Grid;

/** The cell points into its region. */
public final class BoxIndexer extends Indexer {

  public BoxIndexer() {
    super(
        spec(
                "box-indexer",
                Form.CELL,
                Reads.DIGITS,
                "A cell marked b tells at which position of its region the number of its own position stands")
            .moves(Invariance.ORDERED)
            .needsRegions()
            .inFpuzzles(FpuzzlesCodec.scripted("boxindexer", "cells")),
        "#d3ecd4",
        "b");
  }

  @Override
  int houseOf(int cell, Grid grid) {
    return grid.regionOf(cell);
  }

  @Override
  protected Optional<String> gridFault(Clue clue, Grid grid) {
    return unless(grid.regionOf(clue.cells().get(0)) != Grid.NO_REGION, "lies in no region");
  }
}
