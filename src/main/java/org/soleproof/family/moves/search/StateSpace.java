package org.soleproof.family.moves.search;

import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** States, each packed into a few words, and the moves between them. A space is for one thread. */
public interface StateSpace {
  long[] start();

  boolean isGoal(long[] state) throws Stopped;

  /** Gives each other state that is one move away, once. The receiver keeps no array. */
  void forEachMove(long[] state, Receiver next) throws Stopped;

  /** Does any long work that must come before a search. */
  default void prepare(Run run) throws Stopped {}

  /** Whether every move can be taken back in one move. The search then needs less memory. */
  default boolean isReversible() {
    return true;
  }

  /** False if the pieces may wander without end. */
  default boolean isFinite() {
    return true;
  }

  /** A bound that is tight enough to search by, if there is one. */
  default Optional<Bound> bound() {
    return Optional.empty();
  }

  /** The goal, if there is just one and moves can be taken back, for a search from both ends. */
  default Optional<long[]> onlyGoal() {
    return Optional.empty();
  }

  /** Takes states. */
  @FunctionalInterface
  interface Receiver {
    void accept(long[] state) throws Stopped;
  }

  /** How many moves a state needs at least. One that is too high would hide shortest solutions. */
  @FunctionalInterface
  interface Bound {
    int of(long[] state);
  }
}
