package org.soleproof.family.grid.encoding;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.geometry.Site;

/**
 * The rules that many genres have about shaded cells. A colour is {@code terms::mark} or {@code
 * terms::blank}.
 */
public final class ShadingTerms {
  private ShadingTerms() {}

  /** No two cells of the colour share a side. */
  public static void apart(Terms terms, ToIntFunction<Site> colour) {
    for (Site side : terms.grid().innerSides()) {
      terms.clause(
          -colour.applyAsInt(CellGrid.before(side)), -colour.applyAsInt(CellGrid.after(side)));
    }
  }

  public static void connected(Terms terms, ToIntFunction<Site> colour) {
    new SiteGraph(terms.grid().cells(), colour).joinNeighbours().require(terms);
  }

  /** Shaded cells are apart, and the others connected. */
  public static void scattered(Terms terms) {
    apart(terms, terms::mark);
    connected(terms, terms::blank);
  }

  /** Shaded cells are connected, and fill no block of 2x2. */
  public static void wall(Terms terms) {
    noSquare(terms, terms::mark);
    connected(terms, terms::mark);
  }

  public static void noSquare(Terms terms, ToIntFunction<Site> colour) {
    terms
        .grid()
        .squares()
        .forEach(square -> terms.clause(Gates.each(square, cell -> -colour.applyAsInt(cell))));
  }

  /** Each known number counts the shaded cells of its room. */
  public static void roomCounts(Terms terms, Layer numbers) {
    for (Clue clue : terms.grid().knownClues(numbers)) {
      terms
          .of(clue)
          .tally(Gates.each(byHalves(terms.grid().roomOf(clue.site())), terms::mark), clue.value());
    }
  }

  /**
   * Each clue is unshaded, and its number counts the unshaded cells that it sees in four ways, and
   * itself.
   */
  public static void sights(Terms terms, Layer numbers) {
    for (Clue clue : terms.grid().clues(numbers)) {
      Terms own = terms.of(clue);
      own.clause(terms.blank(clue.site()));
      if (clue.isKnown()) {
        UnaryCount.requireArms(
            own, clue.site(), clue.value() - 1, (cell, way) -> terms.blank(cell));
      }
    }
  }

  /** The cells in an order whose halves, and their halves, are compact. */
  private static List<Site> byHalves(List<Site> cells) {
    if (cells.size() < 2) {
      return cells;
    }
    List<Site> down = cells.stream().sorted().toList();
    List<Site> across =
        cells.stream().sorted(Comparator.comparingInt(Site::x).thenComparingInt(Site::y)).toList();
    int last = cells.size() - 1;
    List<Site> order =
        across.get(last).x() - across.get(0).x() > down.get(last).y() - down.get(0).y()
            ? across
            : down;
    return Stream.concat(
            byHalves(order.subList(0, order.size() / 2)).stream(),
            byHalves(order.subList(order.size() / 2, order.size())).stream())
        .toList();
  }
}
