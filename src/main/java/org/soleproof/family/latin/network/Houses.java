package org.soleproof.family.latin.network;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** The rows, columns, regions and diagonals of one square. */
public final class Houses {
  private Houses() {}

  /** The rows, then the columns, then the others. Each is ascending, and none is listed twice. */
  public static List<Ints> of(LatinGrid grid) {
    Set<Ints> houses = new LinkedHashSet<>();
    for (int row = 0; row < grid.height() && grid.rowRule(); row++) {
      houses.add(grid.cells().ray(row, -1, 0, 1));
    }
    for (int column = 0; column < grid.width() && grid.rowRule(); column++) {
      houses.add(grid.cells().ray(-1, column, 1, 0));
    }
    houses.addAll(grid.regionCells());
    int size = grid.width();
    Diagonals diagonals = grid.diagonals();
    int parallels = diagonals == Diagonals.NONE ? 0 : diagonals == Diagonals.BROKEN ? size : 1;
    for (int shift = 0; shift < parallels; shift++) {
      if (diagonals != Diagonals.RISING) {
        houses.add(line(size, 0, shift, 1, 1));
      }
      if (diagonals != Diagonals.FALLING) {
        houses.add(line(size, 0, size - 1 - shift, 1, -1));
      }
    }
    return List.copyOf(houses);
  }

  private static Ints line(int size, int row, int column, int down, int right) {
    int[] cells = new int[size];
    for (int i = 0; i < size; i++) {
      cells[i] = (row + i * down) * size + Math.floorMod(column + i * right, size);
    }
    return Ints.of(cells);
  }
}
