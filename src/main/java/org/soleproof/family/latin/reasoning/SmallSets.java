package org.soleproof.family.latin.reasoning;

import java.util.stream.IntStream;
import org.soleproof.model.Ints;

/** Sets of up to 31 small numbers, such as a cell's candidates, as the bits of an int. */
final class SmallSets {
  static final int ALL = -1;

  private SmallSets() {}

  static int below(int count) {
    return (int) ((1L << count) - 1);
  }

  static boolean isSingle(int set) {
    return Integer.bitCount(set) == 1;
  }

  static int first(int set) {
    return Integer.numberOfTrailingZeros(set);
  }

  static IntStream members(int set) {
    return IntStream.iterate(set, left -> left != 0, left -> left & (left - 1))
        .map(SmallSets::first);
  }

  /** The entries whose indexes are in the set. */
  static Ints pick(Ints entries, int set) {
    return Ints.of(members(set).map(entries::get).toArray());
  }

  /**
   * Looks for so many of the sets that have only as many members between them, and that share one
   * of those with a further set. Subsets and fish are both this.
   *
   * @return their indexes, or none
   */
  static int confined(int[] sets, int size) {
    return confined(sets, size, 0, 0, 0);
  }

  private static int confined(int[] sets, int size, int from, int chosen, int union) {
    if (Integer.bitCount(chosen) == size) {
      for (int i = 0; i < sets.length; i++) {
        if ((chosen >> i & 1) == 0 && (sets[i] & union) != 0) {
          return chosen;
        }
      }
      return 0;
    }
    for (int i = from; i < sets.length; i++) {
      if (Integer.bitCount(sets[i]) > 1 && Integer.bitCount(union | sets[i]) <= size) {
        int found = confined(sets, size, i + 1, chosen | 1 << i, union | sets[i]);
        if (found != 0) {
          return found;
        }
      }
    }
    return 0;
  }

  static int union(int[] sets, int chosen) {
    int union = 0;
    for (int left = chosen; left != 0; left &= left - 1) {
      union |= sets[first(left)];
    }
    return union;
  }
}
