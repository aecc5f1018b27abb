package org.soleproof.family.moves.search;

import org.soleproof.backend.Stopped;

/**
 * States, each packed into a few words, and the moves between them. Every move can be taken back in
 * one move, which the search relies on. A space is for one thread.
 */
public interface StateSpace {
  long[] start();

  boolean isGoal(long[] state) throws Stopped;

  /** Gives each other state that is one move away, once. The receiver keeps no array. */
  void forEachMove(long[] state, Receiver next) throws Stopped;

  /** Takes states. */
  @FunctionalInterface
  interface Receiver {
    void accept(long[] state) throws Stopped;
  }
}
