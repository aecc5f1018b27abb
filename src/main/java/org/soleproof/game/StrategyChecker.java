package org.soleproof.game;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** Replays a strategy against every reply. It knows the referee, and nothing of the search. */
final class StrategyChecker<P> {

  private final Referee<P> referee;
  private final Parlance words;
  private final StrategyFile strategy;
  private final Winner player;
  private final Run run;
  private final List<String> played = new ArrayList<>();
  private final Set<String> passed = new HashSet<>();

  private StrategyChecker(
      Referee<P> referee, Parlance words, StrategyFile strategy, Winner player, Run run) {
    this.referee = referee;
    this.words = words;
    this.strategy = strategy;
    this.player = player;
    this.run = run;
  }

  /**
   * A game in which the strategy does not get what it claims, if there is one. For a draw, neither
   * player may lose.
   */
  static <P> Optional<String> check(
      Referee<P> referee, Parlance words, StrategyFile strategy, Run run) throws Stopped {
    Optional<String> flaw = Optional.empty();
    for (Winner player : List.of(Winner.FIRST, Winner.SECOND)) {
      if (flaw.isEmpty() && strategy.winner() != player.opponent()) {
        flaw = new StrategyChecker<>(referee, words, strategy, player, run).replay(referee.start());
      }
    }
    return flaw;
  }

  private Optional<String> replay(P position) throws Stopped {
    run.checkpoint();
    Optional<Winner> result = referee.result(position);
    if (result.isPresent()) {
      Winner winner = result.get();
      return winner == player || winner == strategy.winner()
          ? Optional.empty()
          : flaw(winner == Winner.DRAW ? "the game is drawn" : winner.title() + " has won");
    }
    if (referee.isSafe(position, player, strategy.winner())
        || !passed.add(referee.write(position))) {
      return Optional.empty();
    }
    TwoPlayerGame.requireShort(played.size());
    List<String> moves =
        referee.mover(position) == player
            ? strategy.move(referee.write(position)).stream().toList()
            : referee.moves(position);
    if (moves.isEmpty()) {
      return flaw("it has no move for " + player.title());
    }
    for (String move : moves) {
      Optional<P> next = referee.after(position, move);
      if (next.isEmpty()) {
        return flaw("it " + words.verb + "s " + move + ", which is " + words.unavailable);
      }
      played.add(move);
      Optional<String> flaw = replay(next.get());
      if (flaw.isPresent()) {
        return flaw;
      }
      played.remove(played.size() - 1);
    }
    return Optional.empty();
  }

  private Optional<String> flaw(String what) {
    return Optional.of(
        (played.isEmpty() ? "at the start, " : "after " + String.join(" ", played) + ", ") + what);
  }
}
