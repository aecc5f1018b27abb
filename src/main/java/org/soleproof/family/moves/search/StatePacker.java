package org.soleproof.family.moves.search;

/** Packs a fixed number of small values into words. */
public final class StatePacker {
  private final int count;
  private final int bits;
  private final int perWord;

  /** For {@code count} values, each from 0 to {@code largest}. */
  public StatePacker(int count, int largest) {
    this.count = count;
    bits = Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(1, largest));
    perWord = Long.SIZE / bits;
  }

  public long[] newState() {
    return new long[Math.max(1, (count + perWord - 1) / perWord)];
  }

  /** Fills the state and returns it. */
  public long[] pack(int[] values, long[] state) {
    for (int word = 0, i = 0; i < count; word++) {
      long packed = 0;
      for (int end = Math.min(count, i + perWord), shift = 0; i < end; i++, shift += bits) {
        packed |= (long) values[i] << shift;
      }
      state[word] = packed;
    }
    return state;
  }

  /** Fills the values and returns them. */
  public int[] unpack(long[] state, int[] values) {
    long mask = (1L << bits) - 1;
    for (int word = 0, i = 0; i < count; word++) {
      long packed = state[word];
      for (int end = Math.min(count, i + perWord); i < end; i++, packed >>>= bits) {
        values[i] = (int) (packed & mask);
      }
    }
    return values;
  }
}
