package org.soleproof.backend;

import java.util.Optional;
import java.util.Random;
import org.soleproof.model.Answer;

/** One model loaded into one solver. Use it through one of its four ways, from one thread. */
public interface Session extends AutoCloseable {
  /**
   * Finds an answer that has not been blocked. Callers block every symmetric image of each answer
   * before they ask again, so a backend may search just one member of each orbit.
   *
   * @return empty only if it is proved that none is left
   */
  Optional<Answer> next() throws Stopped;

  /** Adds {@link Model#blockingClause} for the answer, which need not be a solution. */
  void block(Answer answer);

  /**
   * A fast path: gives the sink all answers without blocking any.
   *
   * @return false, at once, if the backend has no such path for this model
   */
  default boolean enumerate(AnswerSink sink) throws Stopped {
    return false;
  }

  /**
   * A faster path: counts without listing, and tells {@link Run#addFound} as it goes.
   *
   * @return empty if the backend has no such path for this model
   */
  default Optional<Tally> count() throws Stopped {
    return Optional.empty();
  }

  /**
   * Makes one random descent, for an estimate of the count. It is called many times over. Each
   * answer must lie at the end of exactly one path, whatever its helper variables can be, and
   * symmetric answers count apart. The tree may change between descents.
   *
   * @return empty if the backend has no such path for this model
   */
  default Optional<Probe> probe(Random random) throws Stopped {
    return Optional.empty();
  }

  @Override
  default void close() {}
}
