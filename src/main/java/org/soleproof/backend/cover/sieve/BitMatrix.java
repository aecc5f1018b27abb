package org.soleproof.backend.cover.sieve;

/** Transposes 64 by 64 bits, by swapping ever smaller blocks across the diagonal. */
final class BitMatrix {
  private BitMatrix() {}

  /** Bit <i>j</i> of word <i>i</i> becomes bit <i>i</i> of word <i>j</i>. */
  static void transpose(long[] words) {
    for (int i = 0; i < 16; i++) {
      swapBlocks(words, i, 16, 0x00000000FFFFFFFFL, 0x0000FFFF0000FFFFL);
    }
    for (int i = 0; i < 16; i++) {
      swapBlocks(words, (i >> 2) * 16 + (i & 3), 4, 0x00FF00FF00FF00FFL, 0x0F0F0F0F0F0F0F0FL);
    }
    for (int i = 0; i < 64; i += 4) {
      swapBlocks(words, i, 1, 0x3333333333333333L, 0x5555555555555555L);
    }
  }

  /**
   * Two rounds of swaps on four words held in registers. Small, so that it is inlined with constant
   * shifts.
   */
  private static void swapBlocks(long[] words, int at, int step, long wideMask, long mask) {
    long a = words[at];
    long b = words[at + step];
    long c = words[at + 2 * step];
    long d = words[at + 3 * step];
    long ac = ((a >>> (2 * step)) ^ c) & wideMask;
    long bd = ((b >>> (2 * step)) ^ d) & wideMask;
    a ^= ac << (2 * step);
    b ^= bd << (2 * step);
    c ^= ac;
    d ^= bd;
    long ab = (a >>> step ^ b) & mask;
    long cd = (c >>> step ^ d) & mask;
    words[at] = a ^ ab << step;
    words[at + step] = b ^ ab;
    words[at + 2 * step] = c ^ cd << step;
    words[at + 3 * step] = d ^ cd;
  }
}
