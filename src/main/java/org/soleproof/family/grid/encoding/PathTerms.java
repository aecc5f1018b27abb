package org.soleproof.family.grid.encoding;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.geometry.Site;

/** Paths across the marked sides, which join equal numbers and do not meet. */
public final class PathTerms {
  private final Terms terms;
  private final CellGrid grid;
  private final Layer ends;
  private final Map<Site, Integer> used = new HashMap<>();

  /** By cell and then by number, that the number's path has the cell. */
  private final Map<Site, List<Integer>> carried = new LinkedHashMap<>();

  public PathTerms(Terms terms, Layer ends) {
    this.terms = terms;
    this.ends = ends;
    grid = terms.grid();
  }

  public void require() {
    for (Site cell : grid.cells()) {
      List<Integer> lines = Gates.each(cell.sides(), terms::mark);
      used.put(cell, grid.hasClue(ends, cell) ? Gates.TRUE : terms.helper());
      if (grid.hasClue(ends, cell)) {
        terms.count(lines, 1);
      } else {
        LoopTerms.noneOrTwo(terms, lines, used.getOrDefault(cell, Gates.FALSE));
      }
    }
    new SiteGraph(grid.cells(), used::get)
        .joinAcross(terms::mark)
        .anchoredAt(grid.sheet().values(ends).keySet())
        .require(terms);
    List<Integer> numbers = grid.knownClues(ends).stream().map(Clue::value).distinct().toList();
    for (Site cell : grid.cells()) {
      List<Integer> own = Gates.each(numbers, unused -> terms.helper());
      carried.put(cell, own);
      terms.count(
          Stream.concat(own.stream(), Stream.of(-used.getOrDefault(cell, Gates.FALSE))).toList(),
          numbers.isEmpty() ? 0 : 1,
          1);
      for (Site earlier : grid.neighbours(cell)) {
        List<Integer> other = carried.getOrDefault(earlier, List.of());
        for (int i = 0; i < other.size(); i++) {
          terms.equateIf(terms.mark(CellGrid.between(cell, earlier)), own.get(i), other.get(i));
        }
      }
    }
    grid.knownClues(ends)
        .forEach(
            end ->
                terms
                    .of(end)
                    .clause(
                        carried
                            .getOrDefault(end.site(), List.of())
                            .get(numbers.indexOf(end.value()))));
  }

  /**
   * Admits only <em>taut</em> paths: none passes beside itself, and no bend could be flipped up
   * into an unused cell. Short cuts and such flips make any solution taut, and each of them leaves
   * a cell unused. Every number must occur just twice.
   */
  public void requireTaut() {
    require();
    for (Site side : grid.innerSides()) {
      List<Integer> one = carried.getOrDefault(CellGrid.before(side), List.of());
      List<Integer> other = carried.getOrDefault(CellGrid.after(side), List.of());
      for (int i = 0; i < one.size(); i++) {
        terms.clause(terms.mark(side), -one.get(i), -other.get(i));
      }
    }
    for (List<Site> square : grid.squares()) {
      List<Integer> lines = Gates.each(square.get(0).plus(1, 1).sides(), terms::mark);
      terms.count(lines, 0, 2);
      // The cell inside a bend is another path's, which has no other way through it than the same
      // bend.
      for (int corner = 0; corner < square.size(); corner++) {
        Site inside = square.get((corner + 2) % 4);
        int passed = corner >= 2 ? Gates.TRUE : used.getOrDefault(inside, Gates.FALSE);
        for (Site side :
            grid.hasClue(ends, inside) || grid.hasClue(ends, square.get(corner))
                ? List.<Site>of()
                : inside.sides()) {
          if (!square.contains(inside.across(side))) {
            terms.clause(
                -lines.get(corner), -lines.get((corner + 3) % 4), -passed, terms.mark(side));
          }
        }
      }
    }
  }
}
