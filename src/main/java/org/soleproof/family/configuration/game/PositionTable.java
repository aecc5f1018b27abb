package org.soleproof.family.configuration.game;

import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Colouring;

/**
 * Remembers whether the mover wins. It holds whole positions and not hashes, so it is never wrong.
 */
final class PositionTable {
  static final int UNKNOWN = -1;

  private static final int FIRST_LENGTH = 1 << 8;
  private static final int MAX_LENGTH = 1 << 27;

  /**
   * Pairs: the unclaimed bits, of which there is always one, and the mover's words, with all the
   * unclaimed bits set too if the mover wins.
   */
  private long[] slots = new long[FIRST_LENGTH];

  private int used;

  /** 1 if the mover wins, 0 if not, or {@link #UNKNOWN}. */
  int get(long mine, long theirs) {
    int at = find(slots, ~(mine | theirs), mine);
    return slots[at] == 0 ? UNKNOWN : slots[at + 1] == mine ? 0 : 1;
  }

  void put(long mine, long theirs, boolean wins) throws Stopped {
    long free = ~(mine | theirs);
    int at = find(slots, free, mine);
    slots[at] = free;
    slots[at + 1] = wins ? mine | free : mine;
    if (++used > slots.length / 8 * 3) {
      grow();
    }
  }

  private static int find(long[] slots, long free, long mine) {
    int last = slots.length - 2;
    int at = (int) Colouring.mix(free * 0x9E3779B97F4A7C15L + mine) & last;
    while (slots[at] != 0 && (slots[at] != free || (slots[at + 1] & ~free) != mine)) {
      at = (at + 2) & last;
    }
    return at;
  }

  private void grow() throws Stopped {
    if (slots.length == MAX_LENGTH) {
      throw new Stopped("the table of positions is full");
    }
    long[] larger = new long[2 * slots.length];
    for (int from = 0; from < slots.length; from += 2) {
      if (slots[from] != 0) {
        int to = find(larger, slots[from], slots[from + 1] & ~slots[from]);
        larger[to] = slots[from];
        larger[to + 1] = slots[from + 1];
      }
    }
    slots = larger;
  }
}
