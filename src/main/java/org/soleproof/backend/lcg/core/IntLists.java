package org.soleproof.backend.lcg.core;

import java.util.Arrays;

/** Growing lists, most of which stay empty. */
public final class IntLists {
  private static final int[] NONE = {};

  private final int[][] lists;
  private final int[] sizes;

  public IntLists(int count) {
    lists = new int[count][];
    Arrays.fill(lists, NONE);
    sizes = new int[count];
  }

  public void add(int list, int item) {
    if (sizes[list] == lists[list].length) {
      lists[list] = Arrays.copyOf(lists[list], 2 * sizes[list] + 2);
    }
    lists[list][sizes[list]++] = item;
  }

  public int[][] toArrays() {
    for (int list = 0; list < lists.length; list++) {
      if (sizes[list] < lists[list].length) {
        lists[list] = Arrays.copyOf(lists[list], sizes[list]);
      }
    }
    return lists;
  }
}
