package org.soleproof.sweep.search.frontier;

import java.util.Arrays;

/** Gives each different key an index, from 0 in the order of their coming. It boxes nothing. */
final class Numbering {
  private static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private long[] keys = new long[16];

  /** A key's index plus 1, or 0 where there is none. At most half are in use. */
  private int[] slots = new int[2 * keys.length];

  private int size;

  int indexOf(long key) {
    if (size == keys.length) {
      grow();
    }
    int slot = slotOf(key);
    if (slots[slot] == 0) {
      keys[size++] = key;
      slots[slot] = size;
    }
    return slots[slot] - 1;
  }

  /** By index. */
  long[] keys() {
    return Arrays.copyOf(keys, size);
  }

  private int slotOf(long key) {
    int mask = slots.length - 1;
    int slot = (int) ((key * GOLDEN_RATIO) >>> Integer.SIZE) & mask;
    while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }

  private void grow() {
    keys = Arrays.copyOf(keys, 2 * size);
    slots = new int[2 * keys.length];
    for (int index = 0; index < size; index++) {
      slots[slotOf(keys[index])] = index + 1;
    }
  }
}
