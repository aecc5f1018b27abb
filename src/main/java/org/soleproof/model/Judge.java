package org.soleproof.model;

import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntSupplier;

/**
 * A rule about some literals that is far quicker to check than to state. A solver that learns asks
 * it about each position, and the others get its restatement.
 */
public interface Judge {
  byte FALSE = -1;
  byte OPEN = 0;
  byte TRUE = 1;

  /** Judges one position after another, on one thread. */
  @FunctionalInterface
  interface Sitting {
    /**
     * The places of decided literals that break the rule whatever the others are, if it sees any.
     * It must see them when none is open.
     *
     * @param states by place, {@link #FALSE}, {@link #OPEN} or {@link #TRUE}
     */
    Optional<Ints> objection(byte[] states);
  }

  Sitting sit();

  /**
   * States constraints that leave the model the same answers as the rule does. They may leave new
   * helpers undetermined.
   */
  void restate(IntSupplier helpers, Consumer<Constraint> parts);
}
