package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;

/** A family's own search, which {@code auto} uses where no model comes near its speed. */
public interface DirectSearch {
  /** Receives solutions, one at a time. */
  @FunctionalInterface
  interface Sink {
    /**
     * Takes a solution and says whether to go on.
     *
     * @param raw how many solutions it stands for when symmetric ones are counted apart
     */
    boolean accept(Witness solution, BigInteger raw);
  }

  /** What is reported as the backend. */
  String name();

  /** The names of the backends that do part of its work, and so are no second opinion on it. */
  default Set<String> backends() {
    return Set.of();
  }

  /** Gives the sink one of each class of solutions that count as one, until it has had enough. */
  void list(Run run, Sink sink) throws Stopped;

  /**
   * A fast path: counts without listing, and tells {@link Run#addFound} of each class as it goes.
   *
   * @return empty if there is no such path
   */
  default Optional<Tally> count(Run run) throws Stopped {
    return Optional.empty();
  }
}
