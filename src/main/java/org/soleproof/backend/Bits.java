package org.soleproof.backend;

/** Bit sets as bare arrays, for the inner loops. */
public final class Bits {
  private Bits() {}

  public static boolean get(long[] bits, int bit) {
    return (bits[bit >> 6] & 1L << bit) != 0;
  }

  public static void set(long[] bits, int bit) {
    bits[bit >> 6] |= 1L << bit;
  }

  public static void clear(long[] bits, int bit) {
    bits[bit >> 6] &= ~(1L << bit);
  }

  /** Fills some words so that just the first {@code count} bits are set. */
  public static void setFirst(long[] bits, int words, int count) {
    for (int word = 0; word < words; word++) {
      int left = count - word * Long.SIZE;
      bits[word] = left >= Long.SIZE ? -1L : (1L << Math.max(left, 0)) - 1;
    }
  }

  public static int count(long[] bits, int words) {
    int count = 0;
    for (int word = 0; word < words; word++) {
      count += Long.bitCount(bits[word]);
    }
    return count;
  }

  /** The first set bit from the given one on, or -1. */
  public static int next(long[] bits, int from) {
    for (int word = from >> 6; word < bits.length; word++) {
      long rest = word == from >> 6 ? bits[word] & -1L << from : bits[word];
      if (rest != 0) {
        return word * Long.SIZE + Long.numberOfTrailingZeros(rest);
      }
    }
    return -1;
  }
}
