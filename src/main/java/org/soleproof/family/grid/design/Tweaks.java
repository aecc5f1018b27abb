package org.soleproof.family.grid.design;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.soleproof.family.grid.layer.Alphabet;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Clue;
import org.soleproof.family.grid.layer.Layer;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.family.grid.rules.MarkedGrid;
import org.soleproof.geometry.Site;

/** The tweaks that several genres share. */
public enum Tweaks implements Tweak {
  MOVE_CELL {
    @Override
    public List<Change> at(Site cell, MarkedGrid solved) {
      Set<Site> rest = new HashSet<>(solved.roomOf(cell));
      rest.remove(cell);
      return solved.groups(rest::contains).size() != 1
          ? List.of()
          : otherRooms(cell, solved)
              .map(
                  next ->
                      new Change(
                          "move " + cell.name() + " into the room of " + next.name(),
                          joined(solved, List.of(cell), next)))
              .toList();
    }
  },

  MERGE_ROOMS {
    @Override
    public List<Change> at(Site cell, MarkedGrid solved) {
      return otherRooms(cell, solved)
          .map(
              next ->
                  new Change(
                      "join the rooms of " + cell.name() + " and " + next.name(),
                      joined(solved, solved.roomOf(cell), next)))
          .toList();
    }
  },

  /** Right across the room, along one side of the cell. */
  SPLIT_ROOM {
    @Override
    public List<Change> at(Site cell, MarkedGrid solved) {
      List<Change> changes = new ArrayList<>();
      List<Site> room = solved.roomOf(cell);
      for (Site side : cell.sides()) {
        if (room.contains(cell.across(side))) {
          Map<Site, Integer> borders = solved.sheet().values(Layer.BORDERS);
          for (Site other : room) {
            Site cut =
                side.x() == cell.x()
                    ? new Site(other.x(), side.y())
                    : new Site(side.x(), other.y());
            if (other.sides().contains(cut) && solved.has(other.across(cut))) {
              borders.put(cut, 1);
            }
          }
          changes.add(
              new Change(
                  "cut the room in two along " + side.name(),
                  solved.sheet().with(Layer.BORDERS, borders).tidied()));
        }
      }
      return changes;
    }
  },

  /** From nearby onto the cell. */
  MOVE_CLUE {
    @Override
    public List<Change> at(Site cell, MarkedGrid solved) {
      Layer layer = onCells(solved);
      Sheet sheet = solved.sheet();
      return solved.clues(layer).stream()
          .filter(
              clue ->
                  !solved.hasClue(layer, cell)
                      && Math.abs(clue.site().x() - cell.x()) + Math.abs(clue.site().y() - cell.y())
                          <= 2 * FARTHEST_MOVE)
          .map(
              clue ->
                  new Change(
                      "move " + sheet.nameOf(clue) + " to " + cell.name(),
                      sheet.without(clue).with(new Clue(layer, cell, clue.value()))))
          .toList();
    }
  },

  /** A clue without a value, such as a bare wall. */
  ADD_BARE {
    @Override
    public List<Change> at(Site cell, MarkedGrid solved) {
      var bare = new Clue(onCells(solved), cell, Alphabet.UNKNOWN);
      return solved.hasClue(bare.layer(), cell)
          ? List.of()
          : List.of(new Change("add " + solved.sheet().nameOf(bare), solved.sheet().with(bare)));
    }
  },

  REMOVE_CLUE {
    @Override
    public List<Change> at(Site cell, MarkedGrid solved) {
      return solved.clues(onCells(solved)).stream()
          .filter(clue -> clue.site().equals(cell))
          .map(
              clue ->
                  new Change("remove " + solved.sheet().nameOf(clue), solved.sheet().without(clue)))
          .toList();
    }
  };

  private static final int FARTHEST_MOVE = 3;

  /** The last layer of clues that stand on cells. */
  private static Layer onCells(CellGrid grid) {
    return grid.sheet().spec().clues().stream()
        .filter(layer -> layer.sites() == Sites.CELLS)
        .reduce((earlier, later) -> later)
        .orElseThrow();
  }

  /** One neighbour of the cell in each other room. */
  private static Stream<Site> otherRooms(Site cell, CellGrid grid) {
    Set<Site> met = new HashSet<>(Set.of(grid.roomOf(cell).get(0)));
    return grid.neighbours(cell).stream().filter(next -> met.add(grid.roomOf(next).get(0)));
  }

  /** With some cells in another cell's room. */
  private static Sheet joined(CellGrid grid, List<Site> cells, Site host) {
    Set<Site> room = new HashSet<>(grid.roomOf(host));
    room.addAll(cells);
    Map<Site, Integer> borders = grid.sheet().values(Layer.BORDERS);
    for (Site cell : cells) {
      for (Site next : grid.neighbours(cell)) {
        borders.compute(
            CellGrid.between(cell, next), (side, before) -> room.contains(next) ? null : 1);
      }
    }
    return grid.sheet().with(Layer.BORDERS, borders).tidied();
  }
}
