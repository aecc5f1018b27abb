package org.soleproof.family.latin.network;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.latin.clue.Guesses;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Variable;
import org.soleproof.stop.Deadline;

/**
 * Makes the automaton for a scan that guesses. Following all guesses at once can take exponentially
 * many states. Where it takes many, the automaton reads a helper for each guess, which makes it.
 */
final class GuessDiagram<S> {
  private static final int STEPS_WITHOUT_HELPERS = 20_000;

  private final Guesses<S> guesses;
  private final List<Variable> cells;
  private final int symbols;

  GuessDiagram(Guesses<S> guesses, List<Variable> cells) {
    this.guesses = guesses;
    this.cells = cells;
    symbols = cells.get(0).max();
  }

  /** Empty if it takes more than so many steps. */
  Optional<Constraint> make(Statements statements, int steps) {
    int[] ways = ways();
    Optional<Mdd> plain =
        Arrays.stream(ways).allMatch(count -> count == 1)
            ? Optional.empty()
            : Mdd.of(
                symbols,
                cells.size(),
                Set.copyOf(guesses.starts()),
                guesses::nextOfAll,
                guesses::acceptsAny,
                STEPS_WITHOUT_HELPERS);
    if (plain.isPresent()) {
      return Optional.of(new Constraint.Automaton(cells, plain.get()));
    }
    List<Variable> read = new ArrayList<>();
    var positions = new Ints.Builder();
    for (int position = 0; position <= cells.size(); position++) {
      if (ways[position] > 1) {
        read.add(statements.choice(ways[position]));
        positions.add(-1);
      }
      if (position < cells.size()) {
        read.add(cells.get(position));
        positions.add(position);
      }
    }
    Ints cellOfLayer = positions.build();
    // The state is the guesses that are open, of which a helper picks one.
    Mdd.Step<List<S>> step =
        (open, layer, symbol) -> {
          int position = cellOfLayer.get(layer);
          List<S> next =
              symbol >= (position < 0 ? open.size() : symbols) || open.isEmpty()
                  ? List.of()
                  : position < 0
                      ? List.of(open.get(symbol))
                      : guesses.step().next(open.get(0), position, symbol);
          return next.isEmpty() ? Optional.empty() : Optional.of(next);
        };
    int widest = Math.max(symbols, Arrays.stream(ways).max().orElseThrow());
    return Mdd.of(
            widest,
            read.size(),
            guesses.starts(),
            step,
            open -> guesses.accepted().test(open.get(0)),
            steps)
        .map(paths -> new Constraint.Automaton(read, paths));
  }

  /** The most guesses that are made at the start and after each cell. */
  private int[] ways() {
    int[] ways = new int[cells.size() + 1];
    Arrays.fill(ways, 1);
    ways[0] = Math.max(1, guesses.starts().size());
    Set<S> states = Set.copyOf(guesses.starts());
    for (int position = 0; position < cells.size(); position++) {
      Deadline.checkpoint();
      Set<S> reached = new HashSet<>();
      for (S state : states) {
        for (int symbol = 0; symbol < symbols; symbol++) {
          List<S> next = guesses.step().next(state, position, symbol);
          ways[position + 1] = Math.max(ways[position + 1], next.size());
          reached.addAll(next);
        }
      }
      states = reached;
    }
    return ways;
  }
}
