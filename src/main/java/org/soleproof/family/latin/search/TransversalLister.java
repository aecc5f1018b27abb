package org.soleproof.family.latin.search;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.Houses;
import org.soleproof.model.Ints;

/** Finds the transversals of squares on one grid, row by row. */
final class TransversalLister {
  private final int size;

  /** By cell, a bit for each house but the rows. There are at most four to a row. */
  private final long[] houses;

  private final int[] cells;

  TransversalLister(LatinGrid grid) {
    size = grid.size();
    houses = new long[grid.area()];
    cells = new int[size];
    List<Ints> all = Houses.of(grid);
    for (int house = size; house < all.size(); house++) {
      for (int cell : all.get(house).toArray()) {
        houses[cell] |= 1L << (house - size);
      }
    }
  }

  List<Transversal> of(int[] square, Run run) throws Stopped {
    List<Transversal> found = new ArrayList<>();
    extend(square, 0, (1 << size) - 1, 0, 0, found, run);
    return found;
  }

  private void extend(
      int[] square, int row, int columns, int symbols, long met, List<Transversal> found, Run run)
      throws Stopped {
    if (row == size) {
      found.add(Transversal.of(cells));
      return;
    }
    if (row == 2) {
      run.checkpoint();
    }
    for (int rest = columns; rest != 0; rest &= rest - 1) {
      int cell = row * size + Integer.numberOfTrailingZeros(rest);
      if ((symbols >> square[cell] & 1) == 0 && (met & houses[cell]) == 0) {
        cells[row] = cell;
        extend(
            square,
            row + 1,
            columns & ~Integer.lowestOneBit(rest),
            symbols | 1 << square[cell],
            met | houses[cell],
            found,
            run);
      }
    }
  }
}
