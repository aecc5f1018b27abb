package org.soleproof.family.grid.layer;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/** A sheet's cells, lines, rooms and clues, in the forms in which rules speak of them. */
public class CellGrid {
  /** The value of a site without a clue. */
  public static final int NO_CLUE = Integer.MIN_VALUE;

  private final Sheet sheet;
  private final Board board;
  private final List<Site> cells = new ArrayList<>();
  private final Map<String, Map<Site, Integer>> values = new HashMap<>();
  private final Map<Site, List<Site>> roomOf = new HashMap<>();
  private List<List<Site>> rooms = List.of();

  public CellGrid(Sheet sheet) {
    this.sheet = sheet;
    board = sheet.board();
    for (int cell = 0; cell < board.area(); cell++) {
      if (!board.isHole(cell)) {
        cells.add(board.siteOf(cell));
      }
    }
  }

  public Sheet sheet() {
    return sheet;
  }

  /** In reading order. */
  public List<Site> cells() {
    return Collections.unmodifiableList(cells);
  }

  public List<Site> cells(Predicate<Site> which) {
    return cells.stream().filter(which).toList();
  }

  public boolean has(Site cell) {
    return board.cellAt(cell.x() >> 1, cell.y() >> 1) != Board.NO_CELL;
  }

  public boolean isOnRim(Site cell) {
    return neighbours(cell).size() < Board.SIDES;
  }

  public List<Site> neighbours(Site cell) {
    List<Site> neighbours = new ArrayList<>(Board.SIDES);
    for (Bearing way : Bearing.ALL) {
      if (has(way.next(cell))) {
        neighbours.add(way.next(cell));
      }
    }
    return neighbours;
  }

  /** The sides that lie between two cells. */
  public List<Site> innerSides() {
    List<Site> sides = new ArrayList<>();
    for (Site cell : cells) {
      if (has(Bearing.RIGHT.next(cell))) {
        sides.add(Bearing.RIGHT.side(cell));
      }
      if (has(Bearing.DOWN.next(cell))) {
        sides.add(Bearing.DOWN.side(cell));
      }
    }
    return sides;
  }

  /** The side between two neighbours. */
  public static Site between(Site one, Site other) {
    return new Site((one.x() + other.x()) / 2, (one.y() + other.y()) / 2);
  }

  /** The cell above a side, or on its left. */
  public static Site before(Site side) {
    return new Site(side.x() & ~1, side.y() & ~1);
  }

  public static Site after(Site side) {
    return before(side).across(side);
  }

  /** The cells that a cell, side or corner touches. */
  public List<Site> under(Site site) {
    return Arrays.stream(board.cellsUnder(site))
        .filter(cell -> cell != Board.NO_CELL)
        .mapToObj(board::siteOf)
        .toList();
  }

  /** The cells from the next one to the rim or a hole. */
  public List<Site> ray(Site from, Bearing way) {
    return ray(from, way, unused -> true);
  }

  /** Likewise, but only up to the first that is not open. */
  public List<Site> ray(Site from, Bearing way, Predicate<Site> open) {
    List<Site> ray = new ArrayList<>();
    for (Site cell = way.next(from); has(cell) && open.test(cell); cell = way.next(cell)) {
      ray.add(cell);
    }
    return ray;
  }

  /** The longest stretches of open cells, across and then down. */
  public List<List<Site>> stretches(Predicate<Site> open) {
    List<List<Site>> stretches = new ArrayList<>();
    for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
      for (Site cell : cells) {
        Site behind = way.opposite().next(cell);
        if (open.test(cell) && !(has(behind) && open.test(behind))) {
          stretches.add(ray(behind, way, open));
        }
      }
    }
    return stretches;
  }

  /** The rows and then the columns. */
  public List<List<Site>> lines() {
    return stretches(unused -> true);
  }

  /** Each block of 2x2 cells, clockwise from its top left. */
  public List<List<Site>> squares() {
    List<List<Site>> squares = new ArrayList<>();
    for (Site cell : cells) {
      if (board.surrounds(cell.plus(1, 1))) {
        squares.add(List.of(cell, cell.plus(2, 0), cell.plus(2, 2), cell.plus(0, 2)));
      }
    }
    return squares;
  }

  /** The groups into which open sides join some of the cells, all in reading order. */
  public List<List<Site>> groups(Predicate<Site> member, Predicate<Site> openSide) {
    List<List<Site>> groups = new ArrayList<>();
    var reached = new BitSet();
    for (Site first : cells) {
      if (!reached.get(board.indexOf(first)) && member.test(first)) {
        reached.set(board.indexOf(first));
        List<Site> group = new ArrayList<>(List.of(first));
        for (int i = 0; i < group.size(); i++) {
          for (Site next : neighbours(group.get(i))) {
            if (!reached.get(board.indexOf(next))
                && member.test(next)
                && openSide.test(between(group.get(i), next))) {
              reached.set(board.indexOf(next));
              group.add(next);
            }
          }
        }
        Collections.sort(group);
        groups.add(group);
      }
    }
    return groups;
  }

  /** For each cell of some groups, its group. */
  public static Map<Site, List<Site>> byCell(List<List<Site>> groups) {
    Map<Site, List<Site>> byCell = new HashMap<>();
    groups.forEach(group -> group.forEach(cell -> byCell.put(cell, group)));
    return byCell;
  }

  public boolean isBorder(Site side) {
    return hasClue(Layer.BORDERS, side);
  }

  /** What the borders cut the board into. A border may also end inside a room. */
  public List<List<Site>> rooms() {
    if (rooms.isEmpty()) {
      rooms = groups(unused -> true, side -> !isBorder(side));
      roomOf.putAll(byCell(rooms));
    }
    return rooms;
  }

  public List<Site> roomOf(Site cell) {
    rooms();
    return Objects.requireNonNull(roomOf.get(cell));
  }

  /** Whether an inner side lies between two different rooms. */
  public boolean partsRooms(Site side) {
    return !roomOf(before(side)).get(0).equals(roomOf(after(side)).get(0));
  }

  public List<Clue> clues(Layer layer) {
    return sheet.clues().stream().filter(clue -> clue.layer().key().equals(layer.key())).toList();
  }

  /** The clues of a layer but for each {@code ?}. */
  public List<Clue> knownClues(Layer layer) {
    return clues(layer).stream().filter(Clue::isKnown).toList();
  }

  /** The value of the layer's clue on a site, or {@link #NO_CLUE}. */
  public int clueAt(Layer layer, Site site) {
    Map<Site, Integer> known = values.get(layer.key());
    if (known == null) {
      known = sheet.values(layer);
      values.put(layer.key(), known);
    }
    return known.getOrDefault(site, NO_CLUE);
  }

  public boolean hasClue(Layer layer, Site site) {
    return clueAt(layer, site) != NO_CLUE;
  }
}
