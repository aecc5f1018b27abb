package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.geometry.Site;

/**
 * The sizes of regions about which nothing else is known. Each region is spanned by a tree from its
 * first cell, and each cell counts itself and those that hang from it, in binary.
 */
public final class CountedRegions {
  private CountedRegions() {}

  /**
   * Each counted region differs in size from its neighbours. See {@link #sizes} for the first
   * parameters.
   *
   * @param known by cell and size, the literal that it is in a region that is not counted
   */
  public static void requireUnlike(
      Terms terms,
      Map<Site, Integer> counted,
      int largest,
      Map<Site, Map<Integer, Integer>> known) {
    Map<Site, BinaryCount> sizes = sizes(terms, counted, largest);
    sizes.forEach(
        (cell, size) -> {
          int active = counted.getOrDefault(cell, Gates.FALSE);
          for (Site next : terms.grid().neighbours(cell)) {
            known
                .getOrDefault(next, Map.of())
                .forEach((other, has) -> size.differsFromIf(terms, List.of(active, has), other));
            if (next.compareTo(cell) > 0 && sizes.containsKey(next)) {
              size.differsIf(
                  terms,
                  terms.and(active, terms.mark(CellGrid.between(cell, next))),
                  sizes.get(next));
            }
          }
        });
  }

  /**
   * The size of each cell's region, or 0 where the cell is not counted.
   *
   * @param counted in reading order, the cells that may be in such a region, with the literal that
   *     they are. It must be alike for cells with no marked side between them
   * @param largest the most cells that a region can have
   */
  private static Map<Site, BinaryCount> sizes(
      Terms terms, Map<Site, Integer> counted, int largest) {
    List<Site> cells = List.copyOf(counted.keySet());
    Map<Site, Integer> roots = new LinkedHashMap<>();
    Map<Site, BinaryCount> sizes = new LinkedHashMap<>();
    Map<Site, BinaryCount> below = new HashMap<>();
    Map<Site, List<BinaryCount>> inflows = new HashMap<>();
    Map<Site, Integer> joins = new HashMap<>();
    for (Site cell : cells) {
      int active = counted.getOrDefault(cell, Gates.FALSE);
      sizes.put(cell, BinaryCount.upTo(terms, largest));
      var subtree = BinaryCount.upTo(terms, largest);
      below.put(cell, subtree);
      List<Integer> parents = new ArrayList<>();
      for (Site next : terms.grid().neighbours(cell)) {
        if (counted.containsKey(next)) {
          int parent = terms.helper();
          terms.implies(
              parent,
              joins.computeIfAbsent(
                  CellGrid.between(cell, next), side -> terms.and(active, terms.blank(side))));
          inflows
              .computeIfAbsent(next, unused -> new ArrayList<>())
              .add(subtree.onlyIf(terms, parent));
          parents.add(parent);
        }
      }
      terms.count(parents, 0, 1);
      roots.put(cell, terms.and(active, -terms.or(parents)));
    }
    Map<Site, BinaryCount> names =
        CutTerms.names(terms, cells, roots, side -> joins.getOrDefault(side, Gates.FALSE));
    for (int index = 0; index < cells.size(); index++) {
      Site cell = cells.get(index);
      int active = counted.getOrDefault(cell, Gates.FALSE);
      BinaryCount size = Objects.requireNonNull(sizes.get(cell));
      BinaryCount name = Objects.requireNonNull(names.get(cell));
      BinaryCount total = new BinaryCount(List.of(active));
      for (BinaryCount inflow : inflows.getOrDefault(cell, List.of())) {
        total = total.plus(terms, inflow);
      }
      total.equalsIf(terms, Gates.TRUE, Objects.requireNonNull(below.get(cell)));
      size.equalsIf(terms, roots.getOrDefault(cell, Gates.FALSE), total);
      name.atMostIf(terms, Gates.TRUE, index);
      name.atMostIf(terms, -active, 0);
      size.atMostIf(terms, -active, 0);
      for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
        size.equalsIf(
            terms,
            joins.getOrDefault(way.side(cell), Gates.FALSE),
            sizes.getOrDefault(way.next(cell), size));
      }
    }
    return sizes;
  }
}
