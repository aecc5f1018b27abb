package org.soleproof.game;

import java.util.List;
import java.util.Map;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Capability;

/** A game without chance or secrets, which ends however it is played. */
public interface TwoPlayerGame extends Capability {
  /** What to say of a design that has none. */
  String MISSING =
      "the design has no game; add a line such as 'game: {win: first-line}' for words, or 'game: {win: last-move}' for pieces";

  /** The most moves that are followed. It is far fewer than a thread's stack holds. */
  int LONGEST = 1_500;

  static void requireShort(int moves) throws Stopped {
    if (moves >= LONGEST) {
      throw new Stopped("a game can last more moves than the limit of " + LONGEST);
    }
  }

  /** The rules in a few sentences. */
  String inWords();

  /** The names of the first moves, in the order of {@link GameSpace#legal}. */
  List<String> openings();

  /** A new space, at the start. */
  GameSpace space(Run run) throws Stopped;

  Referee<?> referee() throws Stopped;

  default Parlance parlance() {
    return Parlance.MOVES;
  }

  /**
   * Values each opening on a backend, without the search.
   *
   * @throws BackendUnavailableException if the game has no formula
   */
  default void solveAsFormula(String backend, Run run, Map<String, Winner> openings)
      throws Stopped {
    throw new BackendUnavailableException(
        "only games on words have a formula for a backend; leave out --backend");
  }
}
