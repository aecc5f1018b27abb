package org.soleproof.family.galaxies;

import java.util.Optional;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/**
 * Checks a solution by the rules alone. It shares no code with the model or the searches, not even
 * the half turn.
 */
final class GalaxiesRules {
  private final Filling marks;
  private final int width;
  private final boolean[] reached;
  private final int[] queue;

  private GalaxiesRules(Board board, Filling marks) {
    this.marks = marks;
    width = board.width();
    reached = new boolean[board.area()];
    queue = new int[board.area()];
  }

  static Optional<String> violation(Sheet sheet, Filling marks) {
    Board board = sheet.board();
    var rules = new GalaxiesRules(board, marks);
    for (int galaxy = 1; galaxy <= sheet.clues().size(); galaxy++) {
      Site dot = sheet.clues().get(galaxy - 1).site();
      if (!rules.has(dot.x() / 2, dot.y() / 2, galaxy)) {
        return Optional.of("the dot at " + dot.name() + " has no galaxy of its own");
      }
      Optional<String> fault = rules.checkRegion(dot, galaxy);
      if (fault.isPresent()) {
        return Optional.of("the galaxy at " + dot.name() + " " + fault.get());
      }
    }
    for (int cell = 0; cell < board.area(); cell++) {
      if (board.isHole(cell) ? marks.isMarked(board.siteOf(cell)) : !rules.reached[cell]) {
        return Optional.of(
            board.nameOf(cell) + (board.isHole(cell) ? " is a hole" : " is joined to no dot"));
      }
    }
    return Optional.empty();
  }

  /** Walks through the cells that are joined to the dot. */
  private Optional<String> checkRegion(Site dot, int galaxy) {
    if (!has(dot.x() / 2, (dot.y() + 1) / 2, galaxy)) {
      return Optional.of("lacks a cell that its dot touches");
    }
    int end = reach(dot.x() / 2, dot.y() / 2, galaxy, 0);
    for (int next = 0; next < end; next++) {
      int column = queue[next] % width;
      int row = queue[next] / width;
      if (!has(dot.x() - column, dot.y() - row, galaxy)) {
        return Optional.of("has " + Site.cell(column, row).name() + " but not the cell opposite");
      }
      end = reach(column + 1, row, galaxy, end);
      end = reach(column - 1, row, galaxy, end);
      end = reach(column, row + 1, galaxy, end);
      end = reach(column, row - 1, galaxy, end);
    }
    return Optional.empty();
  }

  private int reach(int column, int row, int galaxy, int end) {
    if (!has(column, row, galaxy) || reached[row * width + column]) {
      return end;
    }
    reached[row * width + column] = true;
    queue[end] = row * width + column;
    return end + 1;
  }

  private boolean has(int column, int row, int galaxy) {
    return marks.at(Site.cell(column, row)) == galaxy;
  }
}
