package org.soleproof.backend.lcg.core;

/** A queue of bounded length. */
final class IntRing {
  private final int[] items;
  private int head;
  private int tail;

  IntRing(int capacity) {
    items = new int[2 * Integer.highestOneBit(capacity + 1)];
  }

  boolean isEmpty() {
    return head == tail;
  }

  void add(int item) {
    items[tail++ & (items.length - 1)] = item;
  }

  int take() {
    return items[head++ & (items.length - 1)];
  }
}
