package org.soleproof.family.configuration.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * Replays a strategy against every reply. It states the rules afresh and shares no code with the
 * solvers.
 */
public final class StrategyChecker {
  private static final int NOBODY = -1;

  private final List<String> words;
  private final long[] lines;
  private final GameRules rules;
  private final StrategyFile strategy;
  private final Run run;

  /** 0 for First and 1 for Second. */
  private final int player;

  private final long[] owned = new long[2];
  private final List<String> played = new ArrayList<>();
  private final Set<GamePosition> passed = new HashSet<>();

  private StrategyChecker(Game game, StrategyFile strategy, int player, Run run) {
    words = game.board().nodes();
    lines =
        game.board().lines().stream()
            .mapToLong(line -> line.stream().mapToLong(word -> 1L << word).sum())
            .toArray();
    rules = game.rules();
    this.strategy = strategy;
    this.player = player;
    this.run = run;
  }

  /**
   * A game in which the strategy does not get what it claims, if there is one. For a draw, neither
   * player may lose.
   */
  public static Optional<String> check(Game game, StrategyFile strategy, Run run) throws Stopped {
    Optional<String> flaw = Optional.empty();
    for (int player = 0; player < 2 && flaw.isEmpty(); player++) {
      if (number(strategy.winner()) != 1 - player) {
        flaw = new StrategyChecker(game, strategy, player, run).replay();
      }
    }
    return flaw;
  }

  private Optional<String> replay() throws Stopped {
    int mover = played.size() % 2;
    int last = 1 - mover;
    if (winnerByLineOf(last) != NOBODY && canOwnLine(last, 0)) {
      return judge(winnerByLineOf(last));
    }
    int awarded = rules.win() == GameRules.Win.MAKER_BREAKER ? 1 : number(rules.draw());
    if (movesLeft(mover) == 0) {
      return judge(awarded);
    }
    if (suffices(awarded) && !canLoseByLineOf(0) && !canLoseByLineOf(1)) {
      return Optional.empty();
    }
    if (mover == player) {
      return passed.add(new GamePosition(owned[0], owned[1])) ? follow() : Optional.empty();
    }
    Optional<String> flaw = Optional.empty();
    for (int word = 0; word < words.size() && flaw.isEmpty(); word++) {
      flaw = isFree(word) ? play(word) : flaw;
    }
    return flaw;
  }

  private Optional<String> follow() throws Stopped {
    run.checkpoint();
    int word = strategy.move(owned[0], owned[1]);
    if (word < 0) {
      return flaw("it has no move for " + name(player));
    }
    return isFree(word) ? play(word) : flaw("it claims " + words.get(word) + ", which is taken");
  }

  private Optional<String> play(int word) throws Stopped {
    int mover = played.size() % 2;
    owned[mover] ^= 1L << word;
    played.add(words.get(word));
    Optional<String> flaw = replay();
    played.remove(played.size() - 1);
    owned[mover] ^= 1L << word;
    return flaw;
  }

  private int winnerByLineOf(int owner) {
    return switch (rules.win()) {
      case FIRST_LINE -> owner;
      case MAKER_BREAKER -> owner == 0 ? 0 : NOBODY;
      case AVOID_LINE -> 1 - owner;
    };
  }

  private boolean canLoseByLineOf(int owner) {
    return winnerByLineOf(owner) == 1 - player && canOwnLine(owner, movesLeft(owner));
  }

  private boolean canOwnLine(int owner, int moves) {
    for (long line : lines) {
      if ((line & owned[1 - owner]) == 0
          && Long.bitCount(line) - Long.bitCount(line & owned[owner]) <= moves) {
        return true;
      }
    }
    return false;
  }

  private int movesLeft(int side) {
    int turns = (words.size() + 1 - side) / 2;
    return Math.min(turns, rules.tokens().orElse(turns)) - Long.bitCount(owned[side]);
  }

  private boolean isFree(int word) {
    return ((owned[0] | owned[1]) & 1L << word) == 0;
  }

  private boolean suffices(int winner) {
    return winner == player || winner == number(strategy.winner());
  }

  private Optional<String> judge(int winner) {
    return suffices(winner)
        ? Optional.empty()
        : flaw(winner == NOBODY ? "the game is drawn" : name(winner) + " has won");
  }

  private Optional<String> flaw(String what) {
    return Optional.of(
        (played.isEmpty() ? "at the start, " : "after " + String.join(" ", played) + ", ") + what);
  }

  private static int number(Winner winner) {
    return winner == Winner.FIRST ? 0 : winner == Winner.SECOND ? 1 : NOBODY;
  }

  private static String name(int side) {
    return side == 0 ? "First" : "Second";
  }
}
