package org.soleproof.family.galaxies.search;

import java.util.Arrays;
import java.util.Optional;
import org.soleproof.document.Place;
import org.soleproof.geometry.Board;

/**
 * Every pair of opposite cells that a galaxy can reach from its dot, through cells that touch no
 * other dot and have an opposite that does not either. Deciding pairs, not cells, makes symmetry
 * free. The cells under a dot are its galaxy's for certain, and are in no pair.
 *
 * <p>A galaxy is connected exactly when its pairs are connected to its dot: a path of pairs leads
 * to one of a pair's cells, and its half turn to the other.
 */
public final class Pairs {
  static final int LIMIT = 4_000_000;

  /** As a neighbour: nothing that the galaxy could own. */
  public static final int NONE = -1;

  /** As a neighbour: a cell under the galaxy's dot. */
  public static final int DOT = -2;

  private final Galaxies puzzle;
  private final int[] underDots;
  private final int[] starts;
  private final int[] cells;
  private final int[] neighbours;
  private final int[] galaxies;
  private final int[] cellStarts;
  private final int[] byCell;

  private Pairs(Galaxies puzzle, int[] underDots, int[] starts, int[] cells, int[] neighbours) {
    this.puzzle = puzzle;
    this.underDots = underDots;
    this.starts = starts;
    this.cells = cells;
    this.neighbours = neighbours;
    galaxies = new int[cells.length / 2];
    for (int galaxy = 0; galaxy + 1 < starts.length; galaxy++) {
      Arrays.fill(galaxies, starts[galaxy], starts[galaxy + 1], galaxy);
    }
    cellStarts = new int[underDots.length + 1];
    for (int cell : cells) {
      cellStarts[cell]++;
    }
    for (int cell = 1; cell < cellStarts.length; cell++) {
      cellStarts[cell] += cellStarts[cell - 1];
    }
    byCell = new int[cells.length];
    for (int at = cells.length - 1; at >= 0; at--) {
      byCell[--cellStarts[cells[at]]] = at / 2;
    }
  }

  /** The pairs, unless there are more than {@link #LIMIT}. */
  public static Optional<Pairs> of(Galaxies puzzle) {
    var flood = new Flood(puzzle);
    int[] starts = new int[puzzle.dots().size() + 1];
    for (int galaxy = 0; galaxy < puzzle.dots().size(); galaxy++) {
      flood.spread(galaxy);
      starts[galaxy + 1] = flood.cells.size() / 2;
      if (starts[galaxy + 1] > LIMIT) {
        return Optional.empty();
      }
    }
    return Optional.of(
        new Pairs(
            puzzle, flood.underDots, starts, flood.cells.toArray(), flood.neighbours.toArray()));
  }

  /** The pairs, or an error about this place if there are too many. */
  public static Pairs require(Galaxies puzzle, Place place) {
    return of(puzzle)
        .orElseThrow(
            () ->
                place.error(
                    "the galaxies could reach more pairs of cells in all than the limit of "
                        + LIMIT));
  }

  public Galaxies puzzle() {
    return puzzle;
  }

  public int size() {
    return galaxies.length;
  }

  /**
   * A galaxy's pairs are numbered from this up to that of the next galaxy, nearest to the dot
   * first.
   */
  public int firstOf(int galaxy) {
    return starts[galaxy];
  }

  public int galaxyOf(int pair) {
    return galaxies[pair];
  }

  /** One of the pair's cells: {@code half} is 0 or 1. */
  public int cell(int pair, int half) {
    return cells[2 * pair + half];
  }

  /** The galaxy's pair across a side of this one's first cell, or {@link #DOT} or {@link #NONE}. */
  public int neighbour(int pair, int side) {
    return neighbours[Board.SIDES * pair + side];
  }

  /** Whether a cell is on the board and under no dot. */
  public boolean isContested(int cell) {
    return underDots[cell] == Galaxies.NO_GALAXY && !puzzle.board().isHole(cell);
  }

  public int[] cellsUnderDots() {
    return underDots.clone();
  }

  /** How many pairs hold a cell. */
  public int countAt(int cell) {
    return cellStarts[cell + 1] - cellStarts[cell];
  }

  public int at(int cell, int index) {
    return byCell[cellStarts[cell] + index];
  }

  /** The galaxy's pair that holds a cell, or {@link #NONE}. */
  public int find(int galaxy, int cell) {
    for (int index = 0; index < countAt(cell); index++) {
      if (galaxyOf(at(cell, index)) == galaxy) {
        return at(cell, index);
      }
    }
    return NONE;
  }

  private static final class Flood {
    private final Galaxies puzzle;
    private final Board board;
    private final int[] underDots;
    private final int[] latestPair;
    private final IntQueue cells = new IntQueue();
    private final IntQueue neighbours = new IntQueue();

    Flood(Galaxies puzzle) {
      this.puzzle = puzzle;
      board = puzzle.board();
      underDots = puzzle.cellsUnderDots();
      latestPair = new int[board.area()];
      Arrays.fill(latestPair, NONE);
    }

    void spread(int galaxy) {
      int first = cells.size() / 2;
      for (int cell : board.cellsUnder(puzzle.dots().get(galaxy).site())) {
        for (int side = 0; side < Board.SIDES; side++) {
          visit(board.neighbour(cell, side), galaxy, first);
        }
      }
      for (int pair = first; 2 * pair < cells.size(); pair++) {
        for (int side = 0; side < Board.SIDES; side++) {
          neighbours.add(visit(board.neighbour(cells.get(2 * pair), side), galaxy, first));
        }
      }
    }

    private int visit(int cell, int galaxy, int first) {
      if (cell == Board.NO_CELL || underDots[cell] != Galaxies.NO_GALAXY) {
        return cell != Board.NO_CELL && underDots[cell] == galaxy ? DOT : NONE;
      }
      if (latestPair[cell] < first) {
        int opposite = board.opposite(cell, puzzle.dots().get(galaxy).site());
        if (opposite == Board.NO_CELL || underDots[opposite] != Galaxies.NO_GALAXY) {
          return NONE;
        }
        latestPair[cell] = cells.size() / 2;
        latestPair[opposite] = latestPair[cell];
        cells.add(cell);
        cells.add(opposite);
      }
      return latestPair[cell];
    }
  }
}
