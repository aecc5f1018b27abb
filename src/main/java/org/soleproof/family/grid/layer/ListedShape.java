package org.soleproof.family.grid.layer;

import java.util.List;
import org.soleproof.geometry.Site;

/** A shape that is printed beside the board, of which a solution has so many copies. */
public record ListedShape(List<Site> cells, int count) {
  public ListedShape {
    cells = List.copyOf(cells);
  }
}
