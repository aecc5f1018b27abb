package org.soleproof.family.configuration.game;

import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Diagram;

/**
 * A game on words.
 *
 * @param board the words as nodes, with a line for each letter that two or more of them have
 */
public record Game(Diagram board, GameRules rules) {
  /** Positions are sets of bits in a long. */
  public static final int MAX_WORDS = Long.SIZE;

  /** What to say of a design that has none. */
  public static final String MISSING =
      "the design has no game; add a line such as 'game: {win: first-line}'";

  public List<String> words() {
    return board.nodes();
  }

  /** How many moves there are in a game that no line ends. */
  int length() {
    return Math.min(board.size(), 2 * rules.tokens().orElse(board.size()));
  }

  /** The result of a game that no line ends. */
  Winner whenMovesRunOut() {
    return rules.win() == GameRules.Win.MAKER_BREAKER ? Winner.SECOND : rules.draw();
  }

  /** Who wins when this player comes to own a line, unless play goes on. */
  Optional<Winner> whenLineOwnedBy(Winner player) {
    return switch (rules.win()) {
      case FIRST_LINE -> Optional.of(player);
      case MAKER_BREAKER -> player == Winner.FIRST ? Optional.of(player) : Optional.empty();
      case AVOID_LINE -> Optional.of(player.opponent());
    };
  }

  void requireWithinLimit() throws Stopped {
    if (board.size() > MAX_WORDS) {
      throw new Stopped("the game has " + board.size() + " words, past the limit of " + MAX_WORDS);
    }
  }
}
