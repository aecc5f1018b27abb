package org.soleproof.game;

import java.util.Optional;
import java.util.OptionalInt;
import org.soleproof.backend.Stopped;

/**
 * One position of a game, which the search changes and changes back. Moves are numbers. A space is
 * for one thread.
 */
public interface GameSpace {
  /** What {@link #plan} says when it sees the result. */
  int WON = -1;

  int LOST = 0;

  Winner mover();

  /** How the game has ended, if it has. */
  Optional<Winner> result();

  default boolean canBeDrawn() {
    return false;
  }

  /** The Grundy value of the position, in an impartial game in normal play, if it is at hand. */
  default OptionalInt grundy() {
    return OptionalInt.empty();
  }

  /** All the moves, in the design's order. */
  int[] legal();

  /** All the moves, the likeliest first, if draws go to this player. */
  default int[] ranking(Winner favoured) {
    return legal();
  }

  /** An upper limit on what {@link #plan} lists. */
  int mostMoves();

  /**
   * Looks at the position, in a game whose draws go to one player. It may be over only if an
   * earlier plan led here.
   *
   * @param moves receives the moves that are worth trying, the likeliest first
   * @return how many those are, or {@link #WON} or {@link #LOST} for the mover
   */
  int plan(Winner favoured, int[] moves) throws Stopped;

  void play(int move);

  /** Takes back the last move. */
  void undo(int move);

  /** One word, for a move of this position. */
  String name(int move);

  int keyWords();

  /**
   * Writes a key that only positions with the same winner share.
   *
   * @return false if searching again is cheaper than remembering
   */
  boolean key(long[] into);
}
