package org.soleproof.family.configuration.game;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.stop.Cancelled;

/**
 * Who wins after each opening, when both play their best.
 *
 * @param openings the values of those that were decided
 * @param stop why the others were not
 */
public record Analysis(
    Game game, Map<String, Winner> openings, Optional<String> stop, String backend) {
  /** What {@code auto} is reported as. */
  private static final String SEARCH = "search";

  /**
   * Solves the game by search under {@link Backends#AUTO}, and else as a formula on the named
   * backend.
   *
   * @throws org.soleproof.backend.BackendUnavailableException if that cannot solve it here
   */
  public static Analysis of(Game game, String backend, Run run) {
    boolean auto = backend.equalsIgnoreCase(Backends.AUTO);
    Map<String, Winner> openings = new HashMap<>();
    Optional<String> stop = Optional.empty();
    try {
      game.requireWithinLimit();
      if (auto) {
        bySearch(game, run, openings);
      } else {
        byFormula(game, backend, run, openings);
      }
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = Optional.of(Stopped.of(e).reason());
    }
    return new Analysis(
        game, Map.copyOf(openings), stop, auto ? SEARCH : Backends.named(backend).name());
  }

  private static void bySearch(Game game, Run run, Map<String, Winner> openings) throws Stopped {
    var search = new GameSearch(game, run);
    for (int word = 0; word < game.words().size(); word++) {
      openings.put(game.words().get(word), search.value(GamePosition.START.after(word), run));
    }
  }

  /**
   * Lists the openings that win, then those of the rest that draw. Each list ends when its formula
   * has no answer left.
   */
  private static void byFormula(Game game, String backend, Run run, Map<String, Winner> openings)
      throws Stopped {
    for (Winner goal :
        game.whenMovesRunOut() == Winner.DRAW
            ? List.of(Winner.FIRST, Winner.DRAW)
            : List.of(Winner.FIRST)) {
      if (openings.size() < game.words().size()) {
        var formula = new StrategyFormula(game, goal, openings.keySet(), run);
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
    game.words().forEach(word -> openings.putIfAbsent(word, Winner.SECOND));
  }

  /** The file of the winner's strategy, or for a draw of both players'. It has been replayed. */
  public byte[] strategy(Run run) throws Stopped {
    Winner winner = winner().orElseThrow(() -> new Stopped("the winner is unknown"));
    return run.enforce(() -> StrategyWriter.write(game, winner, run));
  }

  public boolean complete() {
    return stop.isEmpty();
  }

  /** Who wins the game. One winning opening settles that, even if others are undecided. */
  public Optional<Winner> winner() {
    return openings.values().stream()
        .min(Comparator.naturalOrder())
        .filter(best -> best == Winner.FIRST || complete());
  }

  /** The openings that are known to have this value, in the design's order. */
  public List<String> openingsFor(Winner value) {
    return game.words().stream().filter(word -> openings.get(word) == value).toList();
  }

  public List<String> undecided() {
    return game.words().stream().filter(word -> !openings.containsKey(word)).toList();
  }
}
