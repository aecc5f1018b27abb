package org.soleproof.document;

import org.soleproof.result.BadInputException;

/**
 * A place in a file.
 *
 * @param line counted from 1, or {@link #NO_LINE}
 */
public record Place(String source, int line) {
  /** For a source that has no lines, such as an option. */
  public static final int NO_LINE = 0;

  /** The whole of a file, or a source that has no lines. */
  public static Place of(Object source) {
    return new Place(source.toString(), NO_LINE);
  }

  public Place below(int lines) {
    return new Place(source, line + lines);
  }

  /** The text, as a message about this place. */
  public String say(String text) {
    return source + (line == NO_LINE ? "" : ", line " + line) + ": " + text;
  }

  public BadInputException error(String cause) {
    return new BadInputException(say(cause), source, line);
  }

  public BadInputException error(String cause, Throwable thrown) {
    BadInputException error = error(cause);
    error.initCause(thrown);
    return error;
  }
}
