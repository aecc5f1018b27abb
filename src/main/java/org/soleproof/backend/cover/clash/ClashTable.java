package org.soleproof.backend.cover.clash;

import java.util.BitSet;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Bits;
import org.soleproof.backend.cover.problem.Cover;
import org.soleproof.model.Ints;

/**
 * Some of a problem's options, renumbered from 0 as columns, with the columns that each one clashes
 * with. Threads may share it.
 */
final class ClashTable {
  final int width;

  /** The option in each column. */
  final int[] options;

  /** For each item, the columns that it holds. */
  final long[][] sets;

  /**
   * The items that have a minimum, but only one of any exclusive ones that hold the same columns.
   */
  final int[] needs;

  private final Cover cover;
  private final AtomicReferenceArray<long @Nullable []> clashes;

  /** Makes a table for the items that pass a test, and so are still needed. */
  ClashTable(Cover cover, int[] options, IntPredicate needed) {
    this.cover = cover;
    this.options = options;
    width = options.length / Long.SIZE + 1;
    sets = new long[cover.items().size()][width];
    for (int column = 0; column < options.length; column++) {
      for (int item : cover.itemsOf(options[column])) {
        Bits.set(sets[item], column);
      }
    }
    Set<BitSet> seen = new HashSet<>();
    var distinct = new Ints.Builder();
    for (int item = 0; item < sets.length; item++) {
      if (needed.test(item)
          && (!cover.item(item).isExclusive() || seen.add(BitSet.valueOf(sets[item])))) {
        distinct.add(item);
      }
    }
    needs = distinct.toArray();
    clashes = new AtomicReferenceArray<>(options.length);
  }

  /** Makes a table for the start of a search. */
  ClashTable(Cover cover, int[] options) {
    this(cover, options, item -> cover.item(item).min() > 0);
  }

  long[] allColumns() {
    long[] all = new long[width];
    Bits.setFirst(all, width, options.length);
    return all;
  }

  int[] optionsIn(long[] columns) {
    int[] found = new int[Bits.count(columns, width)];
    for (int i = 0, column = -1; i < found.length; i++) {
      column = Bits.next(columns, column + 1);
      found[i] = options[column];
    }
    return found;
  }

  /** The columns that cannot be taken once this one has been, itself included. */
  long[] clashesOf(int column) {
    long[] known = clashes.get(column);
    return known != null ? known : findClashes(column);
  }

  private long[] findClashes(int column) {
    long[] row = new long[width];
    Bits.set(row, column);
    for (int item : cover.itemsOf(options[column])) {
      if (cover.item(item).isExclusive()) {
        addAll(sets[item], row);
      }
    }
    clashes.set(column, row);
    return row;
  }

  private static void addAll(long[] some, long[] all) {
    for (int word = 0; word < all.length; word++) {
      all[word] |= some[word];
    }
  }

  int count(int item, long[] live) {
    long[] set = sets[item];
    int count = 0;
    for (int word = 0; word < set.length; word++) {
      count += Long.bitCount(set[word] & live[word]);
    }
    return count;
  }

  /**
   * Strikes out the live columns that clash with every way to meet a need, and says whether there
   * were any.
   *
   * @param doomed room to work in
   */
  boolean keepSupported(int need, long[] live, long[] doomed) {
    long[] set = sets[need];
    for (int word = 0; word < width; word++) {
      doomed[word] = live[word] & ~set[word];
    }
    for (int word = 0; word < width; word++) {
      for (long rest = live[word] & set[word]; rest != 0; rest &= rest - 1) {
        if (!keepCommon(doomed, clashesOf(word * Long.SIZE + Long.numberOfTrailingZeros(rest)))) {
          return false;
        }
      }
    }
    long any = 0;
    for (int word = 0; word < width; word++) {
      any |= doomed[word];
      live[word] &= ~doomed[word];
    }
    return any != 0;
  }

  private static boolean keepCommon(long[] kept, long[] other) {
    long any = 0;
    for (int word = 0; word < kept.length; word++) {
      kept[word] &= other[word];
      any |= kept[word];
    }
    return any != 0;
  }
}
