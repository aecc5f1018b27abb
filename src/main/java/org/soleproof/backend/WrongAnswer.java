package org.soleproof.backend;

/** One of our checks has caught a backend, or a family's own search, giving a false answer. */
public final class WrongAnswer extends IllegalStateException {
  private static final long serialVersionUID = 1;

  public WrongAnswer(String how) {
    super(how);
  }
}
