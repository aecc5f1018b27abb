package org.soleproof.family.latin.clue;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * A scan that may go on in several ways at once. States need {@code equals}.
 *
 * @param starts in a fixed order, as are the states that a step gives
 */
public record Guesses<S>(List<S> starts, Guesses.Branching<S> step, Predicate<S> accepted) {
  /** The states that reading a symbol, by its index, may lead to. */
  @FunctionalInterface
  public interface Branching<S> {
    List<S> next(S state, int position, int symbol);
  }

  /** A step of the scan whose states are all those that this one may be in. */
  public Optional<Set<S>> nextOfAll(Set<S> states, int position, int symbol) {
    Set<S> next = new HashSet<>();
    for (S state : states) {
      next.addAll(step.next(state, position, symbol));
    }
    return next.isEmpty() ? Optional.empty() : Optional.of(next);
  }

  public boolean acceptsAny(Set<S> states) {
    return states.stream().anyMatch(accepted);
  }
}
