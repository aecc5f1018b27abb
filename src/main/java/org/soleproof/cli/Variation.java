package org.soleproof.cli;

import java.util.function.Function;
import org.soleproof.job.Instance;

/**
 * A family's option on the commands that search, which makes several puzzles of one design. It is
 * described by picocli's annotations, and found through {@link java.util.ServiceLoader}.
 */
public interface Variation {
  /** Whether the option was given. */
  boolean isGiven();

  /** Answers for each puzzle that the option makes of a design. */
  ExitStatus answerEach(
      Instance design, InputCommand command, Function<Instance, ExitStatus> answer);

  /** The place of the current puzzle among all of the call, from 1. */
  long number();
}
