package org.soleproof.backend.cover.frontier;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Remembers how many solutions follow from a frontier in a given state. Each frontier has a small
 * open-addressed table. An entry holds the whole key and the count in one long, so a reader needs
 * no lock and can never get the count of another key.
 */
final class CountCache {
  static final long UNKNOWN = -1;
  static final int MAX_KEY_BITS = 60;

  private static final VarHandle SLOT = MethodHandles.arrayElementVarHandle(long[].class);
  private static final long OCCUPIED = Long.MIN_VALUE;
  private static final int FIRST_TABLE = 4;
  private static final int ARRAY_HEADER_BYTES = 16;
  private static final int LARGE_ENTRY_BYTES = 96;

  private record Large(Frontier frontier, long key) {}

  private final int countBits;

  /** In an entry this says that the count is too large for it, and is kept apart. */
  private final long countMask;

  private final Map<Large, Long> largeCounts = new ConcurrentHashMap<>();

  CountCache(int keyBits) {
    countBits = Long.SIZE - 1 - keyBits;
    countMask = (1L << countBits) - 1;
  }

  long recall(Frontier frontier, long key) {
    long[] table = frontier.counts;
    if (table == null) {
      return UNKNOWN;
    }
    long tag = OCCUPIED | key << countBits;
    for (int slot = home(tag, table); ; slot = (slot + 1) & (table.length - 1)) {
      long entry = (long) SLOT.getOpaque(table, slot);
      if (entry == 0) {
        return UNKNOWN;
      }
      if ((entry & ~countMask) == tag) {
        long count = entry & countMask;
        return count < countMask
            ? count
            : largeCounts.getOrDefault(new Large(frontier, key), UNKNOWN);
      }
    }
  }

  /** Returns the bytes that this took. */
  long remember(Frontier frontier, long key, long count) {
    long bytes = 0;
    if (count >= countMask) {
      largeCounts.put(new Large(frontier, key), count);
      bytes += LARGE_ENTRY_BYTES;
    }
    synchronized (frontier) {
      long[] table = frontier.counts;
      if (table == null || 4L * (frontier.countsHeld + 1) > 3L * table.length) {
        bytes +=
            table == null
                ? ARRAY_HEADER_BYTES + Long.BYTES * FIRST_TABLE
                : (long) Long.BYTES * table.length;
        table = enlarged(table);
        frontier.counts = table;
      }
      frontier.countsHeld +=
          insert(table, OCCUPIED | key << countBits | Math.min(count, countMask)) ? 1 : 0;
    }
    return bytes;
  }

  /** Forgets the counts of these frontiers. */
  void forget(Collection<Frontier> frontiers) {
    largeCounts.clear();
    for (Frontier frontier : frontiers) {
      synchronized (frontier) {
        frontier.counts = null;
        frontier.countsHeld = 0;
      }
    }
  }

  private long[] enlarged(long @Nullable [] table) {
    if (table == null) {
      return new long[FIRST_TABLE];
    }
    long[] larger = new long[2 * table.length];
    for (long entry : table) {
      if (entry != 0) {
        insert(larger, entry);
      }
    }
    return larger;
  }

  private boolean insert(long[] table, long entry) {
    int slot = home(entry & ~countMask, table);
    while (table[slot] != 0) {
      if (table[slot] == entry) {
        return false;
      }
      slot = (slot + 1) & (table.length - 1);
    }
    SLOT.setOpaque(table, slot, entry);
    return true;
  }

  private int home(long tag, long[] table) {
    return (int) (((tag >>> countBits) * 0x9E3779B97F4A7C15L) >>> 33) & (table.length - 1);
  }
}
