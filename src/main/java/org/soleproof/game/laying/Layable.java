package org.soleproof.game.laying;

import java.util.List;
import org.soleproof.model.Ints;

/** What a family tells of its pieces for a {@link LayingGame}. */
public interface Layable {
  /** Past this, a game is far too large to solve. */
  int MOST_WAYS = 50_000;

  /**
   * Pieces that are interchangeable.
   *
   * @param names any of which a hand may call them
   */
  record Pile(List<String> names, int copies) {}

  /**
   * One way to lay a piece.
   *
   * @param name one word that no other way has
   * @param takes the resources of which it uses one each
   * @param corners the points at which it could meet another piece
   * @param inCorner whether it covers a corner of the board
   */
  record Way(String name, int pile, Ints takes, Ints corners, boolean inCorner) {}

  /** What the rules call a piece. */
  String noun();

  List<Pile> piles();

  List<Way> ways();

  /** How much there is of each resource. */
  Ints capacities();

  /**
   * For the referee: whether the family's rules let these ways lie together, if all but the last
   * may. It may not ask what they take.
   */
  boolean mayLie(List<Integer> ways);

  /** For the referee: whether two ways share a point. It may not ask for their corners. */
  default boolean meet(int one, int other) {
    return false;
  }

  /** The board with these ways laid, in lines. */
  List<String> show(List<Integer> ways);
}
