package org.soleproof.stop;

/** Why work ended undecided. */
public enum Cause {
  TIME("the time limit was reached"),
  INTERRUPT("the search was interrupted"),
  MEMORY("memory ran out"),
  /** As many solutions were found as were asked for. */
  ENOUGH("the maximum was reached"),
  /** A solver failed, or a fixed limit of size was passed. */
  GAVE_UP("the search gave up"),
  /** A solver was caught giving a false answer. */
  WRONG_ANSWER("a wrong answer");

  private final String inWords;

  Cause(String inWords) {
    this.inWords = inWords;
  }

  public String inWords() {
    return inWords;
  }
}
