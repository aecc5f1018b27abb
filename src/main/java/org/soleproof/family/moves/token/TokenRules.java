package org.soleproof.family.moves.token;

import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;

/** Judges moves by their text, on positions as {@link TokenKind} has them. */
interface TokenRules {
  /**
   * What a move does.
   *
   * @param carried for each place that a token leaves, where it goes
   * @param turned the new faces of tokens that stay
   */
  record Change(Map<String, String> carried, Map<String, String> turned) {}

  /**
   * Empty if the rules forbid the move. The caller sees to it that tokens leave taken places for
   * free ones.
   */
  Optional<Change> play(String move, Map<String, String> position);

  boolean isSolved(Map<String, String> position);

  /** Reads a move such as {@code a to b}, and allows it if the two places pass a test. */
  static Optional<Change> carry(String move, BiPredicate<String, String> allowed) {
    String[] ends = move.split(" ", -1);
    return ends.length == 3
            && ends[1].equals("to")
            && !ends[0].equals(ends[2])
            && allowed.test(ends[0], ends[2])
        ? Optional.of(new Change(Map.of(ends[0], ends[2]), Map.of()))
        : Optional.empty();
  }
}
