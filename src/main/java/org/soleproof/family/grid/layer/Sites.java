package org.soleproof.family.grid.layer;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.List;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** Where on a board a layer has its values. */
public enum Sites {
  CELLS,
  /** The sides of all cells, those on the rim included. */
  SIDES,
  /** Cells, sides and corners alike, but none on the rim. */
  INSIDE,
  /** The sides that lie between two cells. */
  BETWEEN,
  /** One value for a room, which is kept on its first cell. */
  ROOMS,
  /** The slots of each {@link Margin}. */
  MARGINS,
  /** One number for the whole puzzle, which is kept on {@link #ASIDE}. */
  WHOLE;

  public static final Site ASIDE = Site.cell(-1, -1);

  /** Whether a design file has one token a cell for them. */
  public boolean areCells() {
    return this == CELLS || this == ROOMS;
  }

  public boolean contains(Board board, Site site) {
    return switch (this) {
      case CELLS, ROOMS -> site.kind() == Site.Kind.CELL && board.touches(site);
      case SIDES -> site.kind() == Site.Kind.SIDE && board.touches(site);
      case INSIDE -> board.surrounds(site);
      case BETWEEN -> site.kind() == Site.Kind.SIDE && board.surrounds(site);
      case MARGINS -> site.kind() == Site.Kind.CELL && (site.x() < 0) != (site.y() < 0);
      case WHOLE -> site.equals(ASIDE);
    };
  }

  /** In reading order, or for margins in their own. */
  public List<Site> on(Board board) {
    if (this == WHOLE) {
      return List.of(ASIDE);
    }
    if (this == MARGINS) {
      return Margin.all(board).stream().flatMap(margin -> margin.slots().stream()).toList();
    }
    if (this == INSIDE && !board.hasHoles()) {
      return inside(2 * board.width() - 1, 2 * board.height() - 1);
    }
    List<Site> sites = new ArrayList<>();
    for (int index = 0; index < board.siteCount(); index++) {
      if (contains(board, board.siteAt(index))) {
        sites.add(board.siteAt(index));
      }
    }
    return sites;
  }

  /** Made on demand, because a link names few of them and is read in microseconds. */
  private static List<Site> inside(int across, int down) {
    return new AbstractList<>() {
      @Override
      public Site get(int index) {
        return new Site(index % across, index / across);
      }

      @Override
      public int size() {
        return across * down;
      }
    };
  }
}
