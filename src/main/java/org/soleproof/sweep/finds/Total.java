package org.soleproof.sweep.finds;

import org.soleproof.picture.Numbers;

/**
 * A number of sets or boards, which in an unfinished sweep may be a lower bound.
 *
 * @param isFinal whether no set that is still unknown can raise it
 */
public record Total(long value, boolean isFinal) {
  static final Total ZERO = new Total(0, true);

  /** Adds so many if they are sure to belong, and is left open if they only may. */
  Total plus(long more, boolean sure, boolean possible) {
    return new Total(sure ? value + more : value, isFinal && (sure || !possible));
  }

  public String inWords() {
    return (isFinal ? "" : "at least ") + Numbers.grouped(value);
  }
}
