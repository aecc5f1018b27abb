package org.soleproof.sweep.search;

import java.util.Arrays;
import org.soleproof.backend.Bits;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.search.frontier.FrontierDiagram;
import org.soleproof.sweep.search.frontier.FrontierNode;
import org.soleproof.sweep.search.frontier.Remainders;
import org.soleproof.sweep.sets.SetRange;

/**
 * Sorts a range of sets on a narrow board. From the far end backwards, it works out for each
 * frontier which remainders of the sets can finish the board. Each set's solutions are then walked
 * without a dead end, until two differ or there are no more.
 */
final class FrontierSorter {
  private final BoardSolver boardSolver;
  private final FrontierDiagram frontiers;
  private final Remainders remainders;
  private final Run run;
  private final int pieces;
  private final int[] kinds;

  /** By pieces left and frontier, a bit for each remainder that can finish the board from there. */
  private final long[][][] finishers;

  private final int[] path;
  private final FirstTwo found;

  FrontierSorter(
      BoardSolver boardSolver,
      FrontierDiagram frontiers,
      Remainders remainders,
      SolutionFilter filter,
      Run run) {
    this.boardSolver = boardSolver;
    this.frontiers = frontiers;
    this.remainders = remainders;
    this.run = run;
    found = new FirstTwo(boardSolver.orbits, filter);
    pieces = boardSolver.table.subsets.size();
    kinds = boardSolver.moves.kind;
    finishers = new long[pieces + 1][][];
    path = new int[pieces];
  }

  /** For each set of the remainders' range, its number of solutions, or 2 if it has more. */
  long[] sort(SetRange range) throws Stopped {
    long[] counts = new long[range.size()];
    FrontierNode start = frontiers.start;
    if (start == null) {
      return counts;
    }
    finishers[0] = new long[][] {{1}};
    for (int left = 1; left <= pieces; left++) {
      findFinishers(left);
    }
    for (int index = 0; index < counts.length; index++) {
      found.clear();
      if (finishes(pieces, start, index)
          && boardSolver.admits(boardSolver.table.subsets.set(range.first() + index))) {
        walk(pieces, start, index);
      }
      counts[index] = found.size();
    }
    return counts;
  }

  private void findFinishers(int left) throws Stopped {
    Remainders.Addition[] additions = remainders.additions(left - 1);
    long[][] rows = new long[frontiers.withLeft(left).size()][];
    long[] afterKind = new long[remainders.words(left - 1)];
    for (FrontierNode frontier : frontiers.withLeft(left)) {
      run.checkpoint();
      long[] row =
          frontier.afterHole == null
              ? new long[remainders.words(left)]
              : rows[frontier.afterHole.index].clone();
      int[] moves = frontier.moves;
      for (int i = 0; i < moves.length; i++) {
        or(afterKind, finishers[left - 1][frontier.afterMove[i].index]);
        if (i + 1 == moves.length || kinds[moves[i + 1]] != kinds[moves[i]]) {
          additions[kinds[moves[i]]].apply(afterKind, row);
          Arrays.fill(afterKind, 0);
        }
      }
      rows[frontier.index] = row;
    }
    finishers[left] = rows;
  }

  private static void or(long[] row, long[] other) {
    for (int word = 0; word < row.length; word++) {
      row[word] |= other[word];
    }
  }

  private boolean finishes(int left, FrontierNode frontier, int remainder) {
    return remainder != Remainders.NONE && Bits.get(finishers[left][frontier.index], remainder);
  }

  private void walk(int left, FrontierNode from, int remainder) throws Stopped {
    if (left == 0) {
      run.checkpoint();
      found.offer(boardSolver.moves.placementsOf(path));
      return;
    }
    for (FrontierNode at = from; at != null && finishes(left, at, remainder); at = at.afterHole) {
      for (int i = 0; i < at.moves.length; i++) {
        int rest = remainders.minus(left, remainder, kinds[at.moves[i]]);
        if (finishes(left - 1, at.afterMove[i], rest)) {
          path[left - 1] = at.moves[i];
          walk(left - 1, at.afterMove[i], rest);
          if (found.size() == 2) {
            return;
          }
        }
      }
    }
  }
}
