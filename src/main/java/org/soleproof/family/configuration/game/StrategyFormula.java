package org.soleproof.family.configuration.game;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.game.Winner;
import org.soleproof.model.Answer;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.ModelBuilder;
import org.soleproof.model.Variable;

/**
 * "First has a strategy that gets at least the goal", as a model whose one answer variable is the
 * opening. It is made from the rules alone, and no position is evaluated but by looking at its
 * lines.
 *
 * <p>Each position in which play goes on has a Boolean, which symmetric ones share. After a move of
 * First's it means that the strategy may come here; after one of Second's, that the strategy never
 * does. So a position that the strategy comes to conflicts with those of all replies, and a
 * position that it does not rule out needs one of First's moves. Positions that end the game are
 * constants.
 */
final class StrategyFormula {
  private static final int MAX_POSITIONS = 2_000_000;

  // Stand in for an atom where it is plain whether First gets the goal.
  private static final int REACHED = 0;
  private static final int MISSED = -1;

  private final Game game;
  private final LineWatch watch;
  private final LeastImage leastImage;
  private final Winner goal;
  private final Run run;
  private final ModelBuilder builder = new ModelBuilder();
  private final Variable opening;
  private final Model model;
  private Map<GamePosition, Integer> nextLayer = new LinkedHashMap<>();

  /** The formula for the openings that are not yet decided. */
  StrategyFormula(Game game, Winner goal, Set<String> decided, Run run) throws Stopped {
    this.game = game;
    this.watch = new LineWatch(game);
    this.leastImage = new LeastImage(game.board(), run);
    this.goal = goal;
    this.run = run;
    opening = builder.answerVariable(1, game.words().size());
    for (int word = 0; word < game.words().size(); word++) {
      int atom =
          decided.contains(game.words().get(word))
              ? MISSED
              : atomOf(GamePosition.START.after(word));
      if (atom != REACHED) {
        Ints other = Ints.of(-opening.is(word + 1));
        builder.add(new Constraint.Clause(atom == MISSED ? other : other.plus(atom)));
      }
    }
    while (!nextLayer.isEmpty()) {
      Map<GamePosition, Integer> layer = nextLayer;
      nextLayer = new LinkedHashMap<>();
      for (var entry : layer.entrySet()) {
        constrain(entry.getKey(), entry.getValue());
      }
    }
    model = builder.build();
  }

  Model model() {
    return model;
  }

  String opening(Answer answer) {
    return game.words().get(opening.valueOf(answer.atoms().get(0)) - 1);
  }

  private void constrain(GamePosition position, int atom) throws Stopped {
    run.checkpoint();
    boolean firstMoves = position.mover() == Winner.FIRST;
    Set<Integer> successors = new LinkedHashSet<>();
    for (int word = 0; word < game.words().size(); word++) {
      int next =
          position.isFree(word) ? atomOf(position.after(word)) : firstMoves ? MISSED : REACHED;
      if (next == (firstMoves ? REACHED : MISSED)) {
        if (!firstMoves) {
          builder.add(new Constraint.Clause(Ints.of(-atom)));
        }
        return;
      }
      if (next > 0) {
        successors.add(next);
      }
    }
    builder.add(
        firstMoves
            ? new Constraint.Clause(Ints.copyOf(successors).plus(atom))
            : new Constraint.Conflicts(atom, Ints.copyOf(successors)));
  }

  private int atomOf(GamePosition position) throws Stopped {

    Optional<Winner> result = watch.result(position);
    if (result.isPresent() || watch.canWinAtOnce(position)) {
      return meetsGoal(result.orElse(position.mover())) ? REACHED : MISSED;
    }
    boolean byDefault = meetsGoal(game.whenMovesRunOut());
    if (!watch.mayWinByLine(position, byDefault ? Winner.SECOND : Winner.FIRST)) {
      return byDefault ? REACHED : MISSED;
    }
    GamePosition least = leastImage.of(position);
    Integer known = nextLayer.get(least);
    if (known != null) {
      return known;
    }
    Variable variable = builder.helperVariable(0, 1);
    if (variable.index() > MAX_POSITIONS) {
      throw new Stopped(
          "the formula would have more positions than the limit of "
              + MAX_POSITIONS
              + "; the search of --backend auto goes further");
    }
    nextLayer.put(least, variable.is(1));
    return variable.is(1);
  }

  private boolean meetsGoal(Winner result) {
    return result.compareTo(goal) <= 0;
  }
}
