package org.soleproof.family.moves.search;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Saturating;

/** For each state of one layer, the number of shortest ways to it, which is seldom past a long. */
final class PathCounts {
  private long[] small = new long[16];
  private @Nullable BigInteger[] large = new BigInteger[0];
  private int size;

  void clear() {
    Arrays.fill(small, 0, size, 0);
    Arrays.fill(large, 0, Math.min(size, large.length), null);
    size = 0;
  }

  /** Makes this the layer of the start. */
  void begin() {
    clear();
    small[size++] = 1;
  }

  /** Adds the ways to a state of the layer before to those of a state that is known or next. */
  void add(int state, PathCounts before, int parent) {
    if (state == size && ++size > small.length) {
      small = Arrays.copyOf(small, 2 * small.length);
    }
    long sum = Saturating.sum(small[state], before.small[parent]);
    if (sum == Long.MAX_VALUE) {
      large = state < large.length ? large : Arrays.copyOf(large, small.length);
      large[state] = get(state).add(before.get(parent));
    }
    small[state] = sum;
  }

  BigInteger get(int state) {
    return small[state] == Long.MAX_VALUE
        ? requireNonNull(large[state])
        : BigInteger.valueOf(small[state]);
  }
}
