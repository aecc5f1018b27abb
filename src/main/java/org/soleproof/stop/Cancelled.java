package org.soleproof.stop;

/**
 * Unwinds work whose deadline has passed, from code that declares no exception. It is an error so
 * that no handler of faults, in a library or a plug-in either, can take it for a broken rule.
 */
public final class Cancelled extends Error {
  private static final long serialVersionUID = 1;

  private final Cause why;

  public Cancelled(Cause why) {
    super(why.inWords(), null, false, false);
    this.why = why;
  }

  public Cause why() {
    return why;
  }
}
