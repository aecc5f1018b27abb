package org.soleproof.family.moves.search;

import org.soleproof.backend.Stopped;

/** Another space's moves, from any state and with no goal. */
public final class Goalless implements StateSpace {
  private final StateSpace space;
  private final long[] start;

  public Goalless(StateSpace space, long[] start) {
    this.space = space;
    this.start = start;
  }

  @Override
  public long[] start() {
    return start;
  }

  @Override
  public boolean isGoal(long[] state) {
    return false;
  }

  @Override
  public void forEachMove(long[] state, Receiver next) throws Stopped {
    space.forEachMove(state, next);
  }

  @Override
  public boolean isReversible() {
    return space.isReversible();
  }
}
