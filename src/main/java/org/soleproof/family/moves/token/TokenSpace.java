package org.soleproof.family.moves.token;

import java.util.Map;
import org.soleproof.backend.Stopped;
import org.soleproof.family.moves.search.StatePacker;
import org.soleproof.family.moves.search.StateSpace;

/** A space whose states are a fixed number of small values. */
abstract class TokenSpace implements StateSpace {
  private final StatePacker packer;
  private final int[] start;
  private final int[] values;
  private final long[] next;

  TokenSpace(int[] start, int largest) {
    this.start = start;
    packer = new StatePacker(start.length, largest);
    values = new int[start.length];
    next = packer.newState();
  }

  abstract boolean solves(int[] values);

  /**
   * Calls {@link #offer} for each other state that is one move away, once. It may change the
   * values.
   */
  abstract void moves(int[] values, Receiver receiver) throws Stopped;

  /** The text of a move between two states. */
  abstract String name(int[] from, int[] to);

  abstract Map<String, String> position(int[] values);

  final void offer(int[] reached, Receiver receiver) throws Stopped {
    receiver.accept(packer.pack(reached, next));
  }

  final long[] pack(int[] state) {
    return packer.pack(state, packer.newState());
  }

  final int[] unpack(long[] state) {
    return packer.unpack(state, new int[start.length]);
  }

  @Override
  public final long[] start() {
    return pack(start);
  }

  @Override
  public final boolean isGoal(long[] state) {
    return solves(packer.unpack(state, values));
  }

  @Override
  public final void forEachMove(long[] state, Receiver receiver) throws Stopped {
    moves(packer.unpack(state, values), receiver);
  }
}
