package org.soleproof.family.configuration.game;

import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.diagram.Automorphisms;
import org.soleproof.diagram.Diagram;
import org.soleproof.model.Ints;

/**
 * Names a position by the least of its images under a group of automorphisms that is small enough
 * to list. It shares nothing with the search's {@link StandardForm} but the automorphisms.
 */
final class LeastImage {
  private static final int MOST_AUTOMORPHISMS = 256;
  private static final int BYTE_VALUES = 1 << Byte.SIZE;

  /** For each automorphism, the image of each value of each byte of a set of words. */
  private final long[][] images;

  LeastImage(Diagram board, Run run) throws Stopped {
    images =
        Automorphisms.of(board, Ints.EMPTY, run)
            .subgroupOfAtMost(MOST_AUTOMORPHISMS)
            .members()
            .stream()
            .map(LeastImage::byBytes)
            .toArray(long[][]::new);
  }

  private static long[] byBytes(int[] automorphism) {
    long[] table = new long[(automorphism.length + Byte.SIZE - 1) / Byte.SIZE * BYTE_VALUES];
    for (int word = 0; word < automorphism.length; word++) {
      for (int value = 0; value < BYTE_VALUES; value++) {
        table[word / Byte.SIZE * BYTE_VALUES + value] |=
            (long) (value >> (word % Byte.SIZE) & 1) << automorphism[word];
      }
    }
    return table;
  }

  GamePosition of(GamePosition position) {
    long leastFirst = position.first();
    long leastSecond = position.second();
    for (long[] table : images) {
      long first = image(table, position.first());
      if (first <= leastFirst) {
        long second = image(table, position.second());
        leastSecond = first < leastFirst ? second : Math.min(second, leastSecond);
        leastFirst = first;
      }
    }
    return new GamePosition(leastFirst, leastSecond);
  }

  private static long image(long[] table, long words) {
    long image = 0;
    int start = 0;
    for (long rest = words; rest != 0; rest >>>= Byte.SIZE, start += BYTE_VALUES) {
      image |= table[start + (int) (rest & (BYTE_VALUES - 1))];
    }
    return image;
  }
}
