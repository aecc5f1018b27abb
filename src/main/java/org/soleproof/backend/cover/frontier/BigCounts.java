package org.soleproof.backend.cover.frontier;

import java.math.BigInteger;

/**
 * For one frontier, the number of ways to reach each state of the counters, with as many words as
 * the largest needs.
 */
final class BigCounts {
  private static final int LIMB_BITS = 62;
  private static final long LIMB_MASK = (1L << LIMB_BITS) - 1;

  /** A state plus one, or 0 in a free slot, and then its count from the lowest limb. */
  private long[] slots;

  /** The frontier and the state determine the spare area, which is kept only to be at hand. */
  private int[] spares = new int[4];

  private int limbs = 1;
  private int size;

  BigCounts() {
    slots = new long[2 * spares.length];
  }

  static BigCounts ofOne(long state, int spare) {
    var counts = new BigCounts();
    counts.slots[2 * counts.claim(state, spare) + 1] = 1;
    return counts;
  }

  int capacity() {
    return spares.length;
  }

  /** Negative for a free slot. */
  long state(int slot) {
    return slots[slot * (limbs + 1)] - 1;
  }

  int spare(int slot) {
    return spares[slot];
  }

  BigInteger count(int slot) {
    BigInteger count = BigInteger.ZERO;
    for (int limb = limbs; limb > 0; limb--) {
      count = count.shiftLeft(LIMB_BITS).add(BigInteger.valueOf(slots[slot * (limbs + 1) + limb]));
    }
    return count;
  }

  /** Adds the count in a slot of another table. */
  void add(long state, int spare, BigCounts from, int source) {
    if (limbs < from.limbs || 4 * size >= 3 * spares.length) {
      rebuild(Math.max(limbs, from.limbs), spares.length * (4 * size >= 3 * spares.length ? 2 : 1));
    }
    int at = claim(state, spare) * (limbs + 1);
    long carry = 0;
    for (int limb = 1; limb <= limbs; limb++) {
      carry +=
          slots[at + limb]
              + (limb <= from.limbs ? from.slots[source * (from.limbs + 1) + limb] : 0);
      slots[at + limb] = carry & LIMB_MASK;
      carry >>>= LIMB_BITS;
    }
    if (carry > 0) {
      rebuild(limbs + 1, spares.length);
      slots[claim(state, spare) * (limbs + 1) + limbs] = carry;
    }
  }

  private int claim(long state, int spare) {
    long hash = state * 0x9E3779B97F4A7C15L;
    int slot = (int) (((hash ^ (hash >>> 32)) * 0xBF58476D1CE4E5B9L) >>> 33) & (spares.length - 1);
    while (state(slot) >= 0 && state(slot) != state) {
      slot = (slot + 1) & (spares.length - 1);
    }
    if (state(slot) < 0) {
      slots[slot * (limbs + 1)] = state + 1;
      spares[slot] = spare;
      size++;
    }
    return slot;
  }

  private void rebuild(int wider, int capacity) {
    long[] old = slots;
    int[] oldSpares = spares;
    int stride = limbs + 1;
    slots = new long[Math.multiplyExact(capacity, wider + 1)];
    spares = new int[capacity];
    limbs = wider;
    size = 0;
    for (int slot = 0; slot < oldSpares.length; slot++) {
      if (old[slot * stride] != 0) {
        System.arraycopy(
            old,
            slot * stride + 1,
            slots,
            claim(old[slot * stride] - 1, oldSpares[slot]) * (limbs + 1) + 1,
            stride - 1);
      }
    }
  }
}
