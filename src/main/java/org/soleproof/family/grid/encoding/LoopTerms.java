package org.soleproof.family.grid.encoding;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.geometry.Site;

/** At most one loop from cell to cell, across the marked sides. */
public final class LoopTerms {
  private final Terms terms;
  private final Map<Site, Integer> visits = new HashMap<>();

  /**
   * By corner, that the loop encloses it. This follows from the rest, but it lets a solver reason
   * by parity.
   */
  private final Map<Site, Integer> insides = new HashMap<>();

  private LoopTerms(Terms terms) {
    this.terms = terms;
    CellGrid grid = terms.grid();
    for (Site cell : grid.cells()) {
      visits.put(cell, terms.helper());
      noneOrTwo(terms, Gates.each(cell.sides(), terms::mark), visits(cell));
      if (grid.sheet().board().surrounds(cell.plus(1, 1))) {
        insides.put(cell.plus(1, 1), terms.helper());
      }
    }
    for (Site side : grid.innerSides()) {
      Site end = side.x() % 2 == 0 ? side.plus(1, 0) : side.plus(0, 1);
      terms.equateIf(terms.mark(side), insideAt(end), -insideAt(end.across(side)));
      terms.equateIf(terms.blank(side), insideAt(end), insideAt(end.across(side)));
    }
    new SiteGraph(grid.cells(), this::visits).joinAcross(terms::mark).require(terms);
  }

  /** One loop or none. */
  public static LoopTerms optional(Terms terms) {
    return new LoopTerms(terms);
  }

  public static LoopTerms one(Terms terms) {
    var loop = new LoopTerms(terms);
    terms.clause(Gates.each(terms.grid().cells(), loop::visits));
    return loop;
  }

  /** Two of a cell's four lines are there if it is used, and else none. */
  public static void noneOrTwo(Gates gates, List<Integer> lines, int used) {
    for (int i = 0; i < lines.size(); i++) {
      int first = lines.get((i + 1) % 4);
      int second = lines.get((i + 2) % 4);
      int third = lines.get((i + 3) % 4);
      gates.implies(lines.get(i), used);
      gates.clause(-used, first, second, third);
      gates.clause(-first, -second, -third);
    }
  }

  public int visits(Site cell) {
    return visits.getOrDefault(cell, Gates.FALSE);
  }

  /** For a cell that it does not visit. */
  public int encloses(Site cell) {
    return insideAt(cell.plus(1, 1));
  }

  private int insideAt(Site corner) {
    return insides.getOrDefault(corner, Gates.FALSE);
  }

  /** The line that leaves a cell this way. */
  public int line(Site cell, Bearing way) {
    return terms.mark(way.side(cell));
  }
}
