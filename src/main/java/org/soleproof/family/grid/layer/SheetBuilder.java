package org.soleproof.family.grid.layer;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.soleproof.document.Place;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** Gathers the clues that a reader finds, and refuses those that overlap or lie off the board. */
public final class SheetBuilder {
  private final Spec spec;
  private final Board board;
  private final List<Clue> clues = new ArrayList<>();

  /** For each layer, the clue that takes up each site. */
  private final @Nullable Clue[][] taken;

  /** Errors about the board name the given place. */
  public SheetBuilder(Spec spec, Board board, Place place) {
    if (IntStream.range(0, board.area()).allMatch(board::isHole)) {
      throw place.error("the board has no cell");
    }
    if (board.hasHoles() && !spec.holes()) {
      throw place.error("a board of " + spec.title() + " is a rectangle without holes");
    }
    this.spec = spec;
    this.board = board;
    taken = new Clue[spec.clues().size()][board.siteCount()];
  }

  /** Refuses a size before a reader makes anything of that size. */
  public static void requireWithinLimit(int width, int height, Place place) {
    if (Math.max(width, height) > Board.LONGEST_SIDE) {
      throw place.error(
          "the board is "
              + width
              + "x"
              + height
              + ", past the limit of "
              + Board.LONGEST_SIDE
              + " cells a side");
    }
  }

  public void add(Clue clue, Place place) {
    Site site = clue.site();
    Layer layer = clue.layer();
    if (!layer.sites().contains(board, site)) {
      throw place.error("the " + layer.noun() + " at " + site.name() + " " + whyNotAt(site, layer));
    }
    if (clue.value() > layer.values().size()) {
      throw place.error(
          "the "
              + layer.noun()
              + " at "
              + site.name()
              + " is "
              + clue.value()
              + ", past the limit of "
              + layer.values().size());
    }
    if (spec.apart()) {
      for (int cell : board.cellsUnder(site)) {
        takeUp(board.siteOf(cell), clue, place);
      }
    } else if (board.indexOf(site) >= 0) {
      takeUp(site, clue, place);
    }
    clues.add(clue);
  }

  private String whyNotAt(Site site, Layer layer) {
    if (!new Board(board.width(), board.height()).surrounds(site)) {
      return "lies off the board or on its rim; the last cell is " + board.nameOf(board.area() - 1);
    }
    return board.surrounds(site)
        ? layer.sites() == Sites.BETWEEN
            ? "is not between two cells"
            : "is not in the middle of a cell"
        : "lies off the board: it touches a hole";
  }

  private void takeUp(Site site, Clue clue, Place place) {
    @Nullable Clue[] layer = taken[spec.clues().indexOf(clue.layer())];
    Clue other = layer[board.indexOf(site)];
    layer[board.indexOf(site)] = clue;
    if (other != null) {
      throw place.error(
          "the "
              + clue.layer().noun()
              + "s at "
              + other.site().name()
              + " and "
              + clue.site().name()
              + " overlap: both touch "
              + (site.kind() == Site.Kind.CELL ? "the cell " : "")
              + site.name());
    }
  }

  public Sheet build(List<Spec.Variant> variants, Place place) {
    return build(variants, List.of(), place);
  }

  public Sheet build(List<Spec.Variant> variants, List<ListedShape> shapes, Place place) {
    var sheet = new Sheet(spec, board, clues, variants, shapes, place);
    for (Layer layer : spec.clues()) {
      if (layer.sites() == Sites.ROOMS) {
        requireOneInEachRoom(new CellGrid(sheet), layer, place);
      }
    }
    return sheet.tidied();
  }

  private static void requireOneInEachRoom(CellGrid grid, Layer layer, Place place) {
    for (List<Site> room : grid.rooms()) {
      List<Site> taken = room.stream().filter(cell -> grid.hasClue(layer, cell)).toList();
      if (taken.size() > 1) {
        throw place.error(
            "the "
                + layer.noun()
                + "s at "
                + taken.get(0).name()
                + " and "
                + taken.get(1).name()
                + " are in one room, which can have only one");
      }
    }
  }
}
