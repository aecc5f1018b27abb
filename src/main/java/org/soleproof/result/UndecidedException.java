package org.soleproof.result;

/**
 * Time or memory ran out, or the thread was interrupted, in work whose result has no way to say
 * "unknown", such as an export or a generator.
 */
public final class UndecidedException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public UndecidedException(String message, Throwable cause) {
    super(message, cause);
  }
}
