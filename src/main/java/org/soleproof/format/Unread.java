package org.soleproof.format;

import java.util.Optional;
import org.soleproof.family.DesignFile;

/**
 * One puzzle of an input. It is read only when asked for, so that its faults do not hide the
 * others.
 */
public record Unread(String name, Reading reading, Source source) {
  /** A puzzle that is read from the whole input, which {@link Inputs} then makes its source. */
  public Unread(String name, Reading reading) {
    this(name, reading, Source.UNKNOWN);
  }

  /** Reads the puzzle. */
  @FunctionalInterface
  public interface Reading {
    /** Reads it, given the game that a bare ID of Simon Tatham's would belong to. */
    DesignFile read(Optional<String> game);
  }
}
