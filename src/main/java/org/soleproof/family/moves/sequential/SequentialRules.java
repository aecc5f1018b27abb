package org.soleproof.family.moves.sequential;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.moves.MoveList;

/** Replays a list of moves against the table as it was written. */
final class SequentialRules {
  private SequentialRules() {}

  static Optional<String> violation(SequentialSolution solution) {
    Sequential puzzle = solution.puzzle();
    Integer[] stands = puzzle.start().toArray(Integer[]::new);
    for (int i = 0; i < solution.steps().size(); i++) {
      int step = solution.steps().get(i);
      Optional<String> fault = play(puzzle, stands, Math.abs(step) - 1, Integer.signum(step));
      if (fault.isPresent()) {
        return Optional.of(MoveList.fault(i, SequentialSolution.text(step), fault.get()));
      }
    }
    for (int piece = 0; piece < stands.length; piece++) {
      int goal = puzzle.goal().get(piece);
      if (goal != Sequential.ANYWHERE && goal != stands[piece]) {
        return Optional.of("piece " + (piece + 1) + " ends at " + stands[piece] + ", not " + goal);
      }
    }
    return solution.end().equals(List.of(stands))
        ? Optional.empty()
        : Optional.of("the moves do not end in the position that is shown");
  }

  private static Optional<String> play(Sequential puzzle, Integer[] stands, int piece, int sense) {
    int to = stands[piece] + sense;
    if (to < 1 || to > puzzle.positions()) {
      return Optional.of("leaves the positions");
    }
    Sequential.Step rule = puzzle.steps().get(Math.min(to, stands[piece]) - 1);
    for (int other = 0; other < stands.length; other++) {
      Set<Integer> allowed =
          other < piece
              ? (other == piece - 1 ? rule.nextLower() : rule.lower())
              : (other == piece + 1 ? rule.nextHigher() : rule.higher());
      if (other != piece && !allowed.contains(stands[other])) {
        return Optional.of("is barred by piece " + (other + 1) + " at " + stands[other]);
      }
    }
    stands[piece] = to;
    return Optional.empty();
  }
}
