package org.soleproof.family.grid.encoding;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.geometry.Board;
import org.soleproof.model.Ints;
import org.soleproof.model.Judge;

/**
 * What judges of regions share. Cells are numbered in reading order, and sides as {@link
 * CellGrid#innerSides}. A side that is true is a border, and one that is false joins its cells. No
 * border may lie inside a region.
 */
abstract class CutJudge implements Judge.Sitting {
  static final int NONE = -1;

  /**
   * Groups of cells. Each is known by its first cell, and its cells follow each other in {@link
   * #order}.
   */
  final class CellSets {
    final int[] first = new int[area];
    final int[] size = new int[area];
    final int[] start = new int[area];
    final int[] order = new int[area];

    /** By cell, the side over which it was reached. */
    private final int[] via = new int[area];

    /** Finds the groups over the usable sides whose state is at most the given one. */
    void find(byte most, boolean[] usable) {
      Arrays.fill(first, NONE);
      int end = 0;
      for (int root = 0; root < area; root++) {
        if (first[root] == NONE) {
          start[root] = end;
          first[root] = root;
          order[end++] = root;
          for (int at = start[root]; at < end; at++) {
            for (int arm = 4 * order[at]; arm < 4 * order[at] + 4; arm++) {
              int side = sides[arm];
              if (side != NONE
                  && states[side] <= most
                  && usable[side]
                  && first[next[arm]] == NONE) {
                first[next[arm]] = root;
                via[next[arm]] = side;
                order[end++] = next[arm];
              }
            }
          }
          size[root] = end - start[root];
        }
      }
    }

    /** Blames enough joins to hold a group together. */
    void blameJoins(int root) {
      for (int at = start[root] + 1; at < start[root] + size[root]; at++) {
        blamed.set(via[order[at]]);
      }
    }

    /** Blames the borders among the usable sides that lead out of a group. */
    void blameRim(int root, boolean[] usable) {
      for (int at = start[root]; at < start[root] + size[root]; at++) {
        for (int arm = 4 * order[at]; arm < 4 * order[at] + 4; arm++) {
          if (sides[arm] != NONE
              && usable[sides[arm]]
              && states[sides[arm]] == Judge.TRUE
              && first[next[arm]] != root) {
            blamed.set(sides[arm]);
          }
        }
      }
    }
  }

  final int width;
  final int height;
  final int area;

  /**
   * By <em>arm</em>, which is four times a cell plus a {@link Bearing#index}: the side and the cell
   * that way.
   */
  final int[] sides;

  final int[] next;
  final boolean[] anySide;
  final BitSet blamed = new BitSet();
  final CellSets regions;
  byte[] states = {};

  CutJudge(Board board) {
    width = board.width();
    height = board.height();
    area = board.area();
    sides = new int[4 * area];
    next = new int[4 * area];
    Arrays.fill(sides, NONE);
    int count = 0;
    for (int cell = 0; cell < area; cell++) {
      for (Bearing way : List.of(Bearing.RIGHT, Bearing.DOWN)) {
        int other = board.cellsUnder(way.next(board.siteOf(cell)))[0];
        if (other != Board.NO_CELL) {
          sides[4 * cell + way.index()] = sides[4 * other + way.opposite().index()] = count++;
          next[4 * cell + way.index()] = other;
          next[4 * other + way.opposite().index()] = cell;
        }
      }
    }
    anySide = new boolean[count];
    Arrays.fill(anySide, true);
    regions = new CellSets();
  }

  /**
   * Whether the genre's own rule is broken, with the reason {@link #blamed}. The {@link #regions}
   * are those joined so far.
   */
  abstract boolean objects();

  @Override
  public final Optional<Ints> objection(byte[] position) {
    states = position;
    blamed.clear();
    regions.find(Judge.FALSE, anySide);
    return hasInnerBorder() || objects()
        ? Optional.of(Ints.of(blamed.stream().toArray()))
        : Optional.empty();
  }

  private boolean hasInnerBorder() {
    for (int arm = 0; arm < sides.length; arm++) {
      if (sides[arm] != NONE
          && states[sides[arm]] == Judge.TRUE
          && regions.first[arm / 4] == regions.first[next[arm]]) {
        blamed.set(sides[arm]);
        blameWay(arm / 4, next[arm]);
        return true;
      }
    }
    return false;
  }

  /** Blames the joins of a shortest way between two cells of one region. */
  final void blameWay(int from, int to) {
    int[] arms = new int[area];
    Arrays.fill(arms, NONE);
    int[] queue = new int[area + 1];
    queue[0] = from;
    for (int at = 0, end = 1; arms[to] == NONE; at++) {
      for (int arm = 4 * queue[at]; arm < 4 * queue[at] + 4; arm++) {
        if (sides[arm] != NONE && states[sides[arm]] == Judge.FALSE && arms[next[arm]] == NONE) {
          arms[next[arm]] = arm;
          queue[end++] = next[arm];
        }
      }
    }
    for (int cell = to; cell != from; cell = arms[cell] / 4) {
      blamed.set(sides[arms[cell]]);
    }
  }
}
