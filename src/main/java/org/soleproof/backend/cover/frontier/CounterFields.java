package org.soleproof.backend.cover.frontier;

import org.soleproof.backend.cover.problem.AreaBudget;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.backend.cover.problem.Item;

/**
 * The counters of a problem as bit fields of one long, the <em>state</em>.
 *
 * <p>A counter that allows one option is a single bit. A wider one starts at such a value that
 * passing its maximum sets a guard bit above it. So one addition and two tests update them all.
 */
public final class CounterFields {
  private final int bits;
  private final long initial;
  private final long guards;
  private final long[] clash;
  private final long[] increment;
  private final long[] dueLift;
  private final long[] dueBits;
  private final int[] shift;
  private final Cover cover;

  CounterFields(Cover cover) {
    this.cover = cover;
    clash = new long[cover.size()];
    increment = new long[cover.size()];
    dueLift = new long[cover.placeCount() + 1];
    dueBits = new long[cover.placeCount() + 1];
    shift = new int[cover.items().size()];
    long start = 0;
    long guardBits = 0;
    int next = 0;
    for (int index = cover.placeCount(); index < cover.items().size(); index++) {
      Item counter = cover.item(index);
      shift[index] = next;
      long top = 1L << (next + width(counter) - 1);
      boolean wide = counter.max() > 1;
      start |= wide ? top - ((counter.max() + 1L) << next) : 0;
      guardBits |= wide ? top : 0;
      int lastChance = 0;
      for (int option : counter.members().toArray()) {
        increment[option] += 1L << next;
        clash[option] |= wide ? 0 : top;
        lastChance = Math.max(lastChance, cover.itemsOf(option)[0]);
      }
      for (int place = lastChance + 1; place <= cover.placeCount() && counter.min() > 0; place++) {
        dueLift[place] |= wide ? (counter.max() + 1L - counter.min()) << next : 0;
        dueBits[place] |= top;
      }
      next += width(counter);
    }
    bits = next;
    initial = start;
    guards = guardBits;
  }

  /** How many bits the state of this problem needs. */
  public static long bitsFor(Cover cover) {
    return cover.items().subList(cover.placeCount(), cover.items().size()).stream()
        .mapToLong(CounterFields::width)
        .sum();
  }

  private static int width(Item counter) {
    return counter.max() > 1 ? 1 + Integer.SIZE - Integer.numberOfLeadingZeros(counter.max()) : 1;
  }

  int bits() {
    return bits;
  }

  long initial() {
    return initial;
  }

  /** The state after taking an option, or a negative number if that overfills a counter. */
  long after(long state, int option) {
    long next = state + increment[option];
    return ((state & clash[option]) | (next & guards)) == 0 ? next : -1;
  }

  /** Whether a counter is short although none of its options starts at this place or later. */
  boolean isOverdue(long state, int place) {
    return (~(state + dueLift[place]) & dueBits[place]) != 0;
  }

  /** The area that a counter with a range still claims. */
  int stillClaimed(long state, AreaBudget.Reservation claim) {
    long taken =
        (state - initial) >>> shift[claim.item()] & ((1L << width(cover.item(claim.item()))) - 1);
    return (int) Math.max(0, claim.min() - taken) * claim.area();
  }
}
