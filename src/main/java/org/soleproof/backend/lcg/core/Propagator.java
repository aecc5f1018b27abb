package org.soleproof.backend.lcg.core;

/** Enforces one constraint, and says afterwards why it removed what it did. */
public abstract class Propagator {
  /** Cheaper ones all run first. */
  public enum Cost {
    LOW(0),
    MEDIUM(1),
    HIGH(2);

    private final int queue;

    Cost(int queue) {
      this.queue = queue;
    }
  }

  protected final int[] variables;
  final int cost;

  int[] guards = {};

  /** How the trail names this one. */
  int reason;

  protected Propagator(int[] variables, Cost cost) {
    this.variables = variables;
    this.cost = cost.queue;
  }

  /**
   * Removes values that no solution of the constraint has. It must fail at the latest when all its
   * variables are decided and break the constraint.
   *
   * @return false after a {@link #remove} or {@link #fail} that did
   */
  protected abstract boolean propagate(CandidateTrail trail);

  /**
   * Blames removals that rule out these values of a variable, or with {@link
   * CandidateTrail#NO_VARIABLE} the whole constraint. Unless {@link #explainsLater}, the trail is
   * as it was just before they went.
   */
  protected abstract void explain(
      CandidateTrail trail, int variable, int values, int detail, Blame blame);

  /** Whether {@link #explain} gives the same after any further removals, and quickly. */
  protected boolean explainsLater() {
    return false;
  }

  /** Whether a second call at once could never remove more. */
  protected boolean settlesAtOnce() {
    return false;
  }

  /**
   * The values of the variable at this place whose going, all of them, is worth a call; or 0 if
   * every removal is.
   */
  protected int trigger(int place) {
    return 0;
  }

  /** Makes the constraint apply only while these Booleans are all true. */
  public final Propagator guardedBy(int[] booleans) {
    guards = booleans;
    return this;
  }

  protected final boolean remove(CandidateTrail trail, int variable, int values, int detail) {
    return trail.remove(variable, values, reason, detail);
  }

  protected final boolean fail(CandidateTrail trail, int detail) {
    return trail.fail(reason, detail);
  }
}
