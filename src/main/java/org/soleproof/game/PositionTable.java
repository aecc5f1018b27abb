package org.soleproof.game;

import java.util.Arrays;
import org.soleproof.backend.Stopped;

/** Remembers whether the mover wins. It holds whole keys and not hashes, so it is never wrong. */
final class PositionTable {
  static final int UNKNOWN = -1;
  private static final int FIRST_SLOTS = 1 << 7;
  private static final int MOST_WORDS = 1 << 28;
  private static final int TAKEN = 2;

  private final int words;
  private long[] keys;

  /** 0 for a free slot; else six bits of the hash, {@link #TAKEN}, and whether the mover wins. */
  private byte[] marks = new byte[FIRST_SLOTS];

  private int used;

  PositionTable(int words) {
    this.words = words;
    keys = new long[FIRST_SLOTS * words];
  }

  /** 1 if the mover wins, 0 if not, or {@link #UNKNOWN}. */
  int get(long[] key) {
    long hash = hash(key, 0);
    int last = marks.length - 1;
    for (int slot = (int) hash & last; marks[slot] != 0; slot = (slot + 1) & last) {
      if ((marks[slot] & ~1) == tag(hash)
          && Arrays.equals(keys, slot * words, (slot + 1) * words, key, 0, words)) {
        return marks[slot] & 1;
      }
    }
    return UNKNOWN;
  }

  /** The key must be new. */
  void put(long[] key, boolean wins) throws Stopped {
    insert(key, 0, wins ? 1 : 0);
    if (++used > marks.length / 4 * 3) {
      grow();
    }
  }

  private void insert(long[] from, int at, int wins) {
    long hash = hash(from, at);
    int slot = (int) hash & (marks.length - 1);
    while (marks[slot] != 0) {
      slot = (slot + 1) & (marks.length - 1);
    }
    marks[slot] = (byte) (tag(hash) | wins);
    System.arraycopy(from, at, keys, slot * words, words);
  }

  private static int tag(long hash) {
    return ((int) (hash >> 56) & ~1) | TAKEN;
  }

  private long hash(long[] from, int at) {
    long hash = 0;
    for (int word = at; word < at + words; word++) {
      hash = (hash ^ from[word]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    hash *= 0xBF58476D1CE4E5B9L;
    return hash ^ (hash >>> 32);
  }

  private void grow() throws Stopped {
    if (keys.length > MOST_WORDS / 2) {
      throw new Stopped("the table of positions is full");
    }
    long[] oldKeys = keys;
    byte[] oldMarks = marks;
    keys = new long[2 * oldKeys.length];
    marks = new byte[2 * oldMarks.length];
    for (int slot = 0; slot < oldMarks.length; slot++) {
      if (oldMarks[slot] != 0) {
        insert(oldKeys, slot * words, oldMarks[slot] & 1);
      }
    }
  }
}
