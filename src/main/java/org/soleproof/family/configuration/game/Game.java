package org.soleproof.family.configuration.game;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.diagram.Diagram;
import org.soleproof.game.GameSpace;
import org.soleproof.game.Parlance;
import org.soleproof.game.Referee;
import org.soleproof.game.TwoPlayerGame;
import org.soleproof.game.Winner;

/**
 * A game on words.
 *
 * @param board the words as nodes, with a line for each letter that two or more of them have
 * @param letters the words that have each letter, for showing a position
 */
public record Game(Diagram board, GameRules rules, Map<String, List<Integer>> letters)
    implements TwoPlayerGame {
  /** Positions are sets of bits in a long. */
  public static final int MAX_WORDS = Long.SIZE;

  /** A game that shows no letters. */
  public Game(Diagram board, GameRules rules) {
    this(board, rules, Map.of());
  }

  @Override
  public String inWords() {
    return rules.inWords();
  }

  @Override
  public List<String> openings() {
    return words();
  }

  @Override
  public Parlance parlance() {
    return Parlance.WORDS;
  }

  @Override
  public GameSpace space(Run run) throws Stopped {
    requireWithinLimit();
    return new WordSpace(this, run);
  }

  @Override
  public Referee<?> referee() throws Stopped {
    requireWithinLimit();
    return new WordReferee(this);
  }

  /**
   * Lists the openings that win, then those of the rest that draw. Each list ends when its formula
   * has no answer left.
   */
  @Override
  public void solveAsFormula(String backend, Run run, Map<String, Winner> openings) throws Stopped {
    requireWithinLimit();
    for (Winner goal :
        whenMovesRunOut() == Winner.DRAW
            ? List.of(Winner.FIRST, Winner.DRAW)
            : List.of(Winner.FIRST)) {
      if (openings.size() < words().size()) {
        var formula = new StrategyFormula(this, goal, openings.keySet(), run);
        try (Session session =
            Backends.choose(backend, formula.model()).open(formula.model(), run)) {
          for (var answer = session.next(); answer.isPresent(); answer = session.next()) {
            if (openings.put(formula.opening(answer.get()), goal) != null) {
              throw new WrongAnswer("a backend repeated an opening that was blocked");
            }
            session.block(answer.get());
          }
        }
      }
    }
    words().forEach(word -> openings.putIfAbsent(word, Winner.SECOND));
  }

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
