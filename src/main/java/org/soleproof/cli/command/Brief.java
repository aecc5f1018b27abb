package org.soleproof.cli.command;

import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.job.Instance;
import org.soleproof.result.BadInputException;

/** The options of {@code design} for one family, and what it makes of them. */
interface Brief {
  /**
   * What the command was given to work from.
   *
   * @param bytes the start of it, which is all of it within {@link DesignCommand#MAX_INPUT_BYTES}
   * @param design reads it as one puzzle
   */
  @SuppressWarnings("ArrayRecordComponent")
  record Input(String name, byte[] bytes, Supplier<Instance> design) {}

  /**
   * A design that has been made.
   *
   * @param text its design file
   * @param summary a sentence about it for the designer
   * @param facts further JSON fields: numbers, strings or Booleans
   */
  record Made(String text, String summary, Map<String, Object> facts) {}

  /**
   * Whether the options and the input ask for this family. The first brief that says so is taken.
   */
  boolean isAskedFor(Optional<Input> input);

  /**
   * Passes on each design as it is made. Throws {@link BadInputException} with the reason if none
   * can exist.
   */
  void make(Optional<Input> input, Run run, Consumer<Made> output) throws Stopped;

  /**
   * Whether each design has exactly one solution, which the command then proves afresh from its
   * text.
   */
  default boolean promisesUniqueness() {
    return true;
  }
}
