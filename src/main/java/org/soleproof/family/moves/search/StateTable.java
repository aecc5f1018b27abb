package org.soleproof.family.moves.search;

import java.util.Arrays;
import org.soleproof.backend.Stopped;

/**
 * Packed states, numbered in the order of their discovery, each with the state that it was found
 * from. They lie in pages, so that growing copies nothing.
 */
final class StateTable {
  static final int ABSENT = -1;

  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int SMALLEST_INDEX = 64;
  private static final int MOST_STATES = 1 << 29;

  private final long bytesAllowed;
  private long[][] pages = new long[1][];
  private int pageCount;

  /** Open addressing; a slot holds a state's number plus one. */
  private int[] index = new int[SMALLEST_INDEX];

  private int words;
  private int size;
  private int indexed;
  private int firstWanted;

  StateTable(long bytesAllowed) {
    this.bytesAllowed = bytesAllowed;
  }

  /** Empties the table for states of this many words, and keeps a page for reuse. */
  void clear(int stateWords) {
    if (pageCount > 1) {
      pages = new long[][] {pages[0]};
      pageCount = 1;
    }
    words = stateWords;
    size = 0;
    indexed = 0;
    firstWanted = 0;
    index = new int[SMALLEST_INDEX];
  }

  long bytesAllowed() {
    return bytesAllowed;
  }

  int size() {
    return size;
  }

  /** Lets the index drop earlier states, so that it stays small enough for the caches. */
  void forgetBefore(int state) {
    firstWanted = state;
  }

  /** Makes every state findable again. */
  void rememberAll() throws Stopped {
    firstWanted = 0;
    reindex();
  }

  /** The state's number, which is the former {@link #size} if it is new. */
  int add(long[] state, int parent) throws Stopped {
    int hash = hash(state);
    int slot = slotOf(state, hash);
    if (index[slot] != 0) {
      return index[slot] - 1;
    }
    makeRoom();
    // A record is one word with the hash and the parent, and then the state.
    long head = (long) hash << Integer.SIZE | Integer.toUnsignedLong(parent);
    int added = size++;
    for (int word = 0; word <= words; word++) {
      long at = address(added) + word;
      pages[(int) (at >>> PAGE_BITS)][(int) at & PAGE_MASK] = word == 0 ? head : state[word - 1];
    }
    index[slot] = size;
    if (++indexed > index.length / 2) {
      reindex();
    }
    return added;
  }

  /** The state's number, or {@link #ABSENT}. */
  int find(long[] state) {
    return index[slotOf(state, hash(state))] - 1;
  }

  /** Fills the array with a state and returns it. */
  long[] read(int state, long[] into) {
    for (int word = 0; word < words; word++) {
      into[word] = wordAt(address(state) + 1 + word);
    }
    return into;
  }

  int parentOf(int state) {
    return (int) wordAt(address(state));
  }

  private int hashOf(int state) {
    return (int) (wordAt(address(state)) >>> Integer.SIZE);
  }

  private long address(int state) {
    return (long) state * (words + 1);
  }

  private long wordAt(long address) {
    return pages[(int) (address >>> PAGE_BITS)][(int) address & PAGE_MASK];
  }

  private int slotOf(long[] state, int hash) {
    int slot = hash & (index.length - 1);
    while (index[slot] != 0 && !matches(index[slot] - 1, state, hash)) {
      slot = (slot + 1) & (index.length - 1);
    }
    return slot;
  }

  private boolean matches(int known, long[] state, int hash) {
    boolean equal = hashOf(known) == hash;
    for (int word = 0; equal && word < words; word++) {
      equal = wordAt(address(known) + 1 + word) == state[word];
    }
    return equal;
  }

  private int hash(long[] state) {
    long hash = 0;
    for (int word = 0; word < words; word++) {
      hash = (hash ^ state[word]) * 0x9E3779B97F4A7C15L;
      hash ^= hash >>> 29;
    }
    return (int) ((hash * 0xBF58476D1CE4E5B9L) >>> Integer.SIZE);
  }

  private void makeRoom() throws Stopped {
    while (address(size + 1) > (long) pageCount << PAGE_BITS) {
      requireRoom(index.length);
      if (pageCount == pages.length) {
        pages = Arrays.copyOf(pages, 2 * pageCount);
      }
      pages[pageCount++] = new long[PAGE_MASK + 1];
    }
  }

  private void reindex() throws Stopped {
    indexed = size - firstWanted;
    int slots = Math.max(SMALLEST_INDEX, Integer.highestOneBit(indexed + indexed / 2) * 2);
    slots *= indexed > slots / 3 && slots < 2 * MOST_STATES ? 2 : 1;
    requireRoom((long) slots + index.length);
    index = new int[slots];
    for (int state = firstWanted; state < size; state++) {
      int slot = hashOf(state) & (slots - 1);
      while (index[slot] != 0) {
        slot = (slot + 1) & (slots - 1);
      }
      index[slot] = state + 1;
    }
  }

  private void requireRoom(long slots) throws Stopped {
    long bytes = ((long) pageCount << PAGE_BITS) * Long.BYTES + slots * Integer.BYTES;
    if (bytes > bytesAllowed || size > MOST_STATES - 2 * PAGE_MASK) {
      throw Stopped.outOfMemory();
    }
  }
}
