package org.soleproof.game;

import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import org.soleproof.document.Place;

/**
 * A game's rules, stated afresh and sharing no code with its {@link GameSpace}. Strategies are
 * replayed by it.
 *
 * @param <P> a position, which never changes
 */
public interface Referee<P> {
  P start();

  Winner mover(P position);

  Optional<Winner> result(P position);

  /** The names of the legal moves. */
  List<String> moves(P position);

  /** Empty if the move is not legal. */
  Optional<P> after(P position, String move);

  /** One word that no other position has, for a strategy's row. */
  String write(P position);

  /** A sentence on how to read a row. */
  String legend();

  /** The position as lines for a person. */
  List<String> show(P position);

  /**
   * Whether the player gets the result or better, however both play on. A strategy then needs no
   * more rows.
   */
  default boolean isSafe(P position, Winner player, Winner result) {
    return false;
  }

  /**
   * A line of the file's head that the rows depend on, such as {@code words: A B}, in its fields.
   */
  default List<String> heading() {
    return List.of();
  }

  /**
   * Gives what makes a typed row into a position as it is written and a move, under a file's own
   * heading.
   */
  default BiFunction<List<String>, Place, List<String>> rowsUnder(
      List<String> heading, Place place) {
    return (row, line) -> {
      if (row.size() != 2) {
        throw line.error("a row has a position and then one move");
      }
      return row;
    };
  }
}
