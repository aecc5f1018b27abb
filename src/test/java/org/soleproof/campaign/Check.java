package org.soleproof.campaign;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.stream.Stream;

/** A property that every design must have. */
interface Check {
  /**
   * A way in which a design lacks it.
   *
   * @param kind what must stay the same while the design shrinks
   */
  record Fault(String kind, String account) {
    static Fault thrown(String where, Throwable thrown) {
      return new Fault(
          where + thrown.getClass(),
          where
              + " threw "
              + thrown
              + Stream.of(thrown.getStackTrace())
                  .limit(4)
                  .map(frame -> "\n  at " + frame)
                  .collect(joining()));
    }
  }

  /**
   * Tests a design. The same seed makes the same choices.
   *
   * @param expected what brute force answers to the question
   */
  Optional<Fault> fault(Sample sample, Question question, Answer expected, long seed);
}
