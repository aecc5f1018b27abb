package org.soleproof.family.moves.sequential;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.moves.MoveList;
import org.soleproof.result.Solution;

/** Replays a list of moves against the table as it was written. */
final class SequentialRules {
  private SequentialRules() {}

  static Optional<String> violation(Sequential puzzle, Solution solution) {
    Integer[] stands = puzzle.start().toArray(Integer[]::new);
    Map<String, Integer> signedPieces = new HashMap<>();
    for (int piece = 1; piece <= stands.length; piece++) {
      signedPieces.put(piece + "+", piece);
      signedPieces.put(piece + "-", -piece);
    }
    int number = 0;
    for (String move : MoveList.of(solution)) {
      number++;
      Integer signed = signedPieces.get(move);
      Optional<String> fault =
          signed == null
              ? Optional.of("is not a piece's number followed by + or -")
              : play(puzzle, stands, Math.abs(signed) - 1, Integer.signum(signed));
      if (fault.isPresent()) {
        return Optional.of("move " + number + ", " + move + ", " + fault.get());
      }
    }
    for (int piece = 0; piece < stands.length; piece++) {
      int goal = puzzle.goal().get(piece);
      if (goal != Sequential.ANYWHERE && goal != stands[piece]) {
        return Optional.of("piece " + (piece + 1) + " ends at " + stands[piece] + ", not " + goal);
      }
    }
    String end = Arrays.stream(stands).map(String::valueOf).collect(joining(" "));
    return solution.grid().equals(List.of(end))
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
