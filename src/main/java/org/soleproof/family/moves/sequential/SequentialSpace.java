package org.soleproof.family.moves.sequential;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.soleproof.backend.Stopped;
import org.soleproof.family.moves.search.StatePacker;
import org.soleproof.family.moves.search.StateSpace;
import org.soleproof.proof.Witness;

/** The positions of all pieces, here counted from 0. A set of positions is a word of bits. */
final class SequentialSpace implements StateSpace {
  private record Forbidden(long lower, long nextLower, long nextHigher, long higher) {}

  private final Sequential puzzle;
  private final int pieces;
  private final Forbidden[] steps;
  private final int[] goal;
  private final StatePacker packer;
  private final int[] positions;
  private final long[] next;

  /** At each index, the positions that are taken by that piece or a higher one. */
  private final long[] takenFrom;

  SequentialSpace(Sequential puzzle) {
    this.puzzle = puzzle;
    pieces = puzzle.pieces();
    steps =
        puzzle.steps().stream()
            .map(
                step ->
                    new Forbidden(
                        allBut(step.lower()),
                        allBut(step.nextLower()),
                        allBut(step.nextHigher()),
                        allBut(step.higher())))
            .toArray(Forbidden[]::new);
    goal = fromZero(puzzle.goal());
    packer = new StatePacker(pieces, steps.length);
    positions = new int[pieces];
    next = packer.newState();
    takenFrom = new long[pieces + 2];
  }

  private static long allBut(Set<Integer> allowed) {
    return ~allowed.stream().mapToLong(position -> 1L << (position - 1)).sum();
  }

  private static int[] fromZero(List<Integer> positions) {
    return positions.stream().mapToInt(position -> position - 1).toArray();
  }

  @Override
  public long[] start() {
    return packer.pack(fromZero(puzzle.start()), packer.newState());
  }

  @Override
  public boolean isGoal(long[] state) {
    packer.unpack(state, positions);
    for (int piece = pieces - 1; piece >= 0; piece--) {
      if (goal[piece] >= 0 && goal[piece] != positions[piece]) {
        return false;
      }
    }
    return true;
  }

  @Override
  public void forEachMove(long[] state, Receiver receiver) throws Stopped {
    packer.unpack(state, positions);
    for (int piece = pieces - 1; piece >= 0; piece--) {
      takenFrom[piece] = takenFrom[piece + 1] | 1L << positions[piece];
    }
    long lower = 0;
    long nextLower = 0;
    for (int piece = 0; piece < pieces; piece++) {
      int from = positions[piece];
      long nextHigher = piece + 1 < pieces ? 1L << positions[piece + 1] : 0;
      for (int step = Math.max(0, from - 1); step <= from && step < steps.length; step++) {
        Forbidden rule = steps[step];
        long inTheWay =
            (lower & rule.lower)
                | (nextLower & rule.nextLower)
                | (nextHigher & rule.nextHigher)
                | (takenFrom[piece + 2] & rule.higher);
        if (inTheWay == 0) {
          positions[piece] = step == from ? from + 1 : step;
          receiver.accept(packer.pack(positions, next));
          positions[piece] = from;
        }
      }
      lower |= nextLower;
      nextLower = 1L << from;
    }
  }

  Witness tell(Iterator<long[]> way) {
    List<Integer> moves = new ArrayList<>();
    int[] now = packer.unpack(way.next(), new int[pieces]);
    while (way.hasNext()) {
      int piece = Arrays.mismatch(now, packer.unpack(way.next(), positions));
      moves.add(positions[piece] > now[piece] ? piece + 1 : -piece - 1);
      now[piece] = positions[piece];
    }
    return new SequentialSolution(
        puzzle, moves, Arrays.stream(now).mapToObj(at -> at + 1).toList());
  }

  /** Each piece's position, from 1. */
  List<Integer> positionsIn(long[] state) {
    return Arrays.stream(packer.unpack(state, positions)).mapToObj(at -> at + 1).toList();
  }
}
