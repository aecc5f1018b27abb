package org.soleproof.sweep.search.frontier;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;
import org.soleproof.backend.Bits;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.sets.SetRange;
import org.soleproof.sweep.sets.Subsets;

/**
 * All that can be left of a range's sets when some of their pieces are laid. The remainders of each
 * size have indexes from 0, and those of the full size are the range's sets in their order.
 */
public final class Remainders {
  /** The index of no remainder. */
  public static final int NONE = -1;

  /** Adds a piece of one kind to remainders of one size, where that makes a remainder again. */
  public static final class Addition {
    private final long[] possible;
    private final int[] larger;

    private Addition(int count, int words) {
      possible = new long[words];
      larger = new int[count];
    }

    /** Both rows have a bit for each remainder of their size. */
    public void apply(long[] from, long[] to) {
      for (int word = 0; word < from.length; word++) {
        for (long bits = from[word] & possible[word]; bits != 0; bits &= bits - 1) {
          Bits.set(to, larger[word << 6 | Long.numberOfTrailingZeros(bits)]);
        }
      }
    }
  }

  private final int kinds;

  /** By size: each remainder's kinds, ascending, one remainder after the other. */
  private final int[][] members;

  /** Laid out like {@link #members}: the index of what is left without that piece. */
  private final int[][] without;

  private Remainders(Subsets subsets) {
    kinds = subsets.kinds();
    members = new int[subsets.size() + 1][0];
    without = new int[subsets.size() + 1][0];
  }

  /** Empty if they have more than so many pieces in all. */
  public static Optional<Remainders> of(Subsets subsets, SetRange range, long mostPieces, Run run)
      throws Stopped {
    if (!subsets.numbersSmallerSets()) {
      return Optional.empty();
    }
    var remainders = new Remainders(subsets);
    long[] numbers = LongStream.range(range.first(), range.first() + range.size()).toArray();
    long pieces = 0;
    for (int size = subsets.size(); size > 0; size--) {
      run.checkpoint();
      pieces += (long) numbers.length * size;
      if (pieces > mostPieces) {
        return Optional.empty();
      }
      numbers = remainders.add(subsets, size, numbers);
    }
    return Optional.of(remainders);
  }

  /** Takes the numbers of the remainders of one size, and gives those of the next smaller. */
  private long[] add(Subsets subsets, int size, long[] numbers) {
    members[size] = new int[numbers.length * size];
    without[size] = new int[numbers.length * size];
    var smaller = new Numbering();
    for (int index = 0; index < numbers.length; index++) {
      int[] set = subsets.set(numbers[index], size);
      System.arraycopy(set, 0, members[size], index * size, size);
      long number = numbers[index] - subsets.share(size - 1, set[size - 1]);
      for (int piece = size - 1; piece > 0; piece--) {
        without[size][index * size + piece] = smaller.indexOf(number);
        // Now this piece stays, in the place of the one before it.
        number += subsets.share(piece - 1, set[piece]) - subsets.share(piece - 1, set[piece - 1]);
      }
      without[size][index * size] = smaller.indexOf(number);
    }
    return smaller.keys();
  }

  public int count(int size) {
    return size == 0 ? 1 : members[size].length / size;
  }

  /** The length of a row that has a bit for each remainder of this size. */
  public int words(int size) {
    return count(size) / Long.SIZE + 1;
  }

  /** The index of what is left of a remainder without a piece of this kind, or {@link #NONE}. */
  public int minus(int size, int index, int kind) {
    for (int at = index * size, end = at + size; at < end; at++) {
      if (members[size][at] == kind) {
        return without[size][at];
      }
    }
    return NONE;
  }

  /** By kind, what adding a piece of it does to the remainders of this size. */
  public Addition[] additions(int size) {
    var additions = new Addition[kinds];
    Arrays.setAll(additions, kind -> new Addition(count(size), words(size)));
    for (int at = 0; at < members[size + 1].length; at++) {
      Addition addition = additions[members[size + 1][at]];
      Bits.set(addition.possible, without[size + 1][at]);
      addition.larger[without[size + 1][at]] = at / (size + 1);
    }
    return additions;
  }
}
