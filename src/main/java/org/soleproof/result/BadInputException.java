package org.soleproof.result;

import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A file or an option cannot be used. The message names the file, the place and the cause. */
public final class BadInputException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final @Nullable String file;
  private final int line;

  public BadInputException(String message) {
    super(message);
    file = null;
    line = 0;
  }

  /** If the cause is bad input too, its file and line are kept. */
  public BadInputException(String message, Throwable cause) {
    super(message, cause);
    file = cause instanceof BadInputException inner ? inner.file : null;
    line = cause instanceof BadInputException inner ? inner.line : 0;
  }

  /**
   * A fault at a place. The message is taken as it is.
   *
   * @param line counted from 1, or 0 if the fault is not on one line
   */
  public BadInputException(String message, String file, int line) {
    super(message);
    this.file = file;
    this.line = line;
  }

  /** The file, or whatever else the input was called. It is empty for a fault in an option. */
  public Optional<String> file() {
    return Optional.ofNullable(file);
  }

  /** The line of the file, counted from 1, if the fault is on one. */
  public OptionalInt line() {
    return line > 0 ? OptionalInt.of(line) : OptionalInt.empty();
  }
}
