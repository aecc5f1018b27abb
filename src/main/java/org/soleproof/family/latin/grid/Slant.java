package org.soleproof.family.latin.grid;

import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.model.Ints;

/** The direction of a diagonal: each step is 1 or -1. */
public record Slant(int down, int right) {
  /** That of cells which run from one edge of the grid to another, if they do. */
  public static Optional<Slant> of(Ints cells, Cells all) {
    return Stream.of(new Slant(-1, -1), new Slant(-1, 1), new Slant(1, -1), new Slant(1, 1))
        .filter(
            slant -> {
              int row = cells.get(0) / all.width() - slant.down;
              int column = cells.get(0) % all.width() - slant.right;
              return all.main().cellAt(row, column) == Cells.OUTSIDE
                  && cells.equals(all.ray(row, column, slant.down, slant.right));
            })
        .findFirst();
  }
}
