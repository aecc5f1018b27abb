package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.geometry.Site;
import org.soleproof.stop.Deadline;

/** Regions, whose borders are the marked sides, and groups of a given size. */
public final class CutTerms {
  private CutTerms() {}

  /**
   * Cuts the board into some of these pieces, of which no two may have the same cells.
   *
   * @return for each piece, the literal that it is used
   */
  public static List<Integer> tile(Terms terms, List<List<Site>> pieces) {
    List<Integer> used = Gates.each(pieces, unused -> terms.helper());
    Map<Site, List<Integer>> covering = new HashMap<>();
    for (int i = 0; i < pieces.size(); i++) {
      Deadline.checkpoint();
      Set<Site> cells = new HashSet<>(pieces.get(i));
      for (Site cell : pieces.get(i)) {
        covering.computeIfAbsent(cell, unused -> new ArrayList<>()).add(used.get(i));
        for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
          if (cells.contains(way.next(cell))) {
            covering.computeIfAbsent(way.side(cell), unused -> new ArrayList<>()).add(used.get(i));
          }
        }
      }
    }
    for (Site cell : terms.grid().cells()) {
      terms
          .named(cell.name() + " belongs to a region")
          .count(covering.getOrDefault(cell, List.of()), 1);
    }
    for (Site side : terms.grid().innerSides()) {
      List<Integer> spanning = covering.getOrDefault(side, List.of());
      terms.someIf(terms.blank(side), spanning);
      spanning.forEach(piece -> terms.implies(piece, terms.blank(side)));
    }
    return used;
  }

  /**
   * A connected group of open cells round a clue, with as many cells as a known clue says. The
   * caller must keep it from ending early.
   *
   * @return the literal of each cell that is near enough to belong to it
   */
  public static Map<Site, Integer> group(Terms terms, Clue clue, Predicate<Site> open) {
    Site start = clue.site();
    int size = terms.narrowsBy(clue) ? clue.value() : Integer.MAX_VALUE;
    Map<Site, Integer> members = new LinkedHashMap<>(Map.of(start, Gates.TRUE));
    Optional<List<List<Site>>> shapes = Placings.around(terms.grid(), start, size, open);
    if (shapes.isPresent()) {
      List<Integer> used = Gates.each(shapes.get(), unused -> terms.helper());
      terms.of(clue).count(used, 1);
      Placings.byCell(shapes.get(), used)
          .forEach((cell, covering) -> members.computeIfAbsent(cell, unused -> terms.or(covering)));
      return members;
    }
    List<Site> ring = List.of(start);
    for (int distance = 1; distance < size && !ring.isEmpty(); distance++) {
      ring =
          ring.stream()
              .flatMap(cell -> terms.grid().neighbours(cell).stream())
              .distinct()
              .filter(cell -> !members.containsKey(cell) && open.test(cell))
              .toList();
      ring.forEach(cell -> members.put(cell, terms.helper()));
    }
    new SiteGraph(members.keySet(), cell -> members.getOrDefault(cell, Gates.FALSE))
        .joinNeighbours()
        .require(terms);
    if (clue.isKnown()) {
      terms.of(clue).count(List.copyOf(members.values()), clue.value());
    }
    return members;
  }

  /** No border ends inside the board. */
  public static void noLooseEnds(Terms terms) {
    terms
        .grid()
        .squares()
        .forEach(
            square ->
                terms.notOneIf(
                    Gates.TRUE, Gates.each(square.get(0).plus(1, 1).sides(), terms::mark)));
  }

  /**
   * Makes a {@link #group} end just where the literal of a side, that it joins its two cells, is
   * false.
   */
  public static void close(Terms terms, Map<Site, Integer> members, ToIntFunction<Site> joins) {
    members.forEach(
        (cell, member) -> {
          for (Site next : terms.grid().neighbours(cell)) {
            int joined = joins.applyAsInt(CellGrid.between(cell, next));
            terms.equateIf(member, joined, members.getOrDefault(next, Gates.FALSE));
          }
        });
  }

  /**
   * Gives each region of some cells a name of its own: the index of its root, of which it can then
   * have only one.
   *
   * @param roots the cells that may be one, with the literal that they are
   * @param joins by side, which must be false unless both cells are among those
   */
  public static Map<Site, BinaryCount> names(
      Terms terms, List<Site> cells, Map<Site, Integer> roots, ToIntFunction<Site> joins) {
    Map<Site, BinaryCount> names = new LinkedHashMap<>();
    cells.forEach(cell -> names.put(cell, BinaryCount.upTo(terms, roots.size())));
    names.forEach(
        (cell, name) -> {
          for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
            BinaryCount next = names.get(way.next(cell));
            if (next != null) {
              name.equalsIf(terms, joins.applyAsInt(way.side(cell)), next);
            }
          }
        });
    int index = 0;
    for (Map.Entry<Site, Integer> root : roots.entrySet()) {
      Objects.requireNonNull(names.get(root.getKey()))
          .equalsIf(terms, root.getValue(), BinaryCount.of(index++));
    }
    return names;
  }
}
