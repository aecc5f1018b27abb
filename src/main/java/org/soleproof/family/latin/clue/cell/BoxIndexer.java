package org.soleproof.family.latin.clue.cell;

import java.util.Optional;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;

/** The cell points into its region. */
public final class BoxIndexer extends Indexer {

  public BoxIndexer() {
    super(
        spec(
                "box-indexer",
                Form.CELL,
                Reads.RANGE,
                "A cell marked b tells at which position of its region the number of its own position stands")
            .moves(Invariance.ORDERED)
            .needsRegions()
            .inFpuzzles(FpuzzlesCodec.scripted("boxindexer", "cells")),
        "#d3ecd4",
        "b");
  }

  @Override
  int houseOf(int cell, LatinGrid grid) {
    return grid.regionOf(cell);
  }

  @Override
  protected Optional<String> gridFault(LatinClue clue, LatinGrid grid) {
    return unless(grid.regionOf(clue.cells().get(0)) != LatinGrid.NO_REGION, "lies in no region");
  }
}
