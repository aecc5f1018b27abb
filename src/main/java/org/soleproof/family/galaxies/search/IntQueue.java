package org.soleproof.family.galaxies.search;

import java.util.Arrays;

/** A queue of ints that grows, and can be read at any position until it is cleared. */
public final class IntQueue {
  private int[] values = new int[64];
  private int head;
  private int end;

  public void add(int value) {
    if (end == values.length) {
      values = Arrays.copyOf(values, 2 * end);
    }
    values[end++] = value;
  }

  int remove() {
    int value = values[head++];
    if (head == end) {
      clear();
    }
    return value;
  }

  public int get(int index) {
    return values[head + index];
  }

  public int size() {
    return end - head;
  }

  boolean isEmpty() {
    return head == end;
  }

  public void clear() {
    head = 0;
    end = 0;
  }

  int[] toArray() {
    return Arrays.copyOfRange(values, head, end);
  }
}
