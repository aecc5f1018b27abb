package org.soleproof.backend;

import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Cause;

/** A search ended undecided. It is checked so that no caller can take it for "no solution". */
public final class Stopped extends Exception {
  private static final long serialVersionUID = 1;

  private final Cause why;
  private final String reason;

  /** A search that gave up of its own accord. */
  public Stopped(String reason) {
    this(Cause.GAVE_UP, reason);
  }

  public Stopped(Cause why) {
    this(why, why.inWords());
  }

  public Stopped(Cause why, String reason) {
    super(reason, null, false, false);
    this.why = why;
    this.reason = reason;
  }

  public static Stopped interrupted() {
    return new Stopped(Cause.INTERRUPT);
  }

  public static Stopped outOfMemory() {
    return new Stopped(Cause.MEMORY);
  }

  public static Stopped wrongAnswer(String how) {
    return new Stopped(Cause.WRONG_ANSWER, Cause.WRONG_ANSWER.inWords() + ": " + how);
  }

  /** What {@code catch (Stopped | Cancelled | OutOfMemoryError e)} has caught. */
  public static Stopped of(Throwable caught) {
    if (caught instanceof Stopped stopped) {
      return stopped;
    }
    if (caught instanceof Cancelled cancelled) {
      return new Stopped(cancelled.why());
    }
    if (caught instanceof OutOfMemoryError) {
      return outOfMemory();
    }
    throw new IllegalArgumentException("this is a fault, and not a stop", caught);
  }

  public Cause why() {
    return why;
  }

  public String reason() {
    return reason;
  }
}
