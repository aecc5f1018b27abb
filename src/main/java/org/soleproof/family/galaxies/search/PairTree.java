package org.soleproof.family.galaxies.search;

import java.util.Arrays;
import org.soleproof.geometry.Board;

/**
 * A depth-first tree of one galaxy's pairs, rooted at its dot, which shows the pairs that all paths
 * to others must pass (Hopcroft and Tarjan).
 */
public final class PairTree {
  private final Pairs pairs;
  private final int[] order;
  private final int[] ranks;
  private final int[] lowest;
  private final int[] parents;
  private final int[] sidesDone;
  private int first;
  private int size;

  public PairTree(Pairs pairs) {
    this.pairs = pairs;
    int most = pairs.puzzle().board().area() / 2 + 1;
    order = new int[most];
    ranks = new int[most];
    lowest = new int[most];
    parents = new int[most];
    sidesDone = new int[most];
  }

  /** Grows the tree afresh, through all pairs but the barred ones. */
  public void grow(int galaxy, boolean[] barred) {
    first = pairs.firstOf(galaxy);
    int end = pairs.firstOf(galaxy + 1);
    Arrays.fill(ranks, 0, end - first, 0);
    size = 0;
    for (int root = first; root < end && touchesDot(root); root++) {
      if (!barred[root] && !has(root)) {
        growFrom(root, barred);
      }
    }
  }

  private boolean touchesDot(int pair) {
    for (int side = 0; side < Board.SIDES; side++) {
      if (pairs.neighbour(pair, side) == Pairs.DOT) {
        return true;
      }
    }
    return false;
  }

  private void growFrom(int root, boolean[] barred) {
    enter(root, Pairs.DOT);
    for (int pair = root; pair != Pairs.DOT; ) {
      int own = pair - first;
      if (sidesDone[own] == Board.SIDES) {
        pair = parents[own];
        if (pair != Pairs.DOT) {
          lowest[pair - first] = Math.min(lowest[pair - first], lowest[own]);
        }
        continue;
      }
      int next = pairs.neighbour(pair, sidesDone[own]++);
      if (next == Pairs.DOT) {
        lowest[own] = 0;
      } else if (next != Pairs.NONE && !barred[next]) {
        if (has(next)) {
          lowest[own] = Math.min(lowest[own], ranks[next - first]);
        } else {
          enter(next, pair);
          pair = next;
        }
      }
    }
  }

  private void enter(int pair, int parent) {
    order[size++] = pair;
    ranks[pair - first] = size;
    lowest[pair - first] = size;
    parents[pair - first] = parent;
    sidesDone[pair - first] = 0;
  }

  public int size() {
    return size;
  }

  /** The pairs reached, each before those below it. */
  public int get(int index) {
    return order[index];
  }

  boolean has(int pair) {
    return ranks[pair - first] > 0;
  }

  /** The pair above, or {@link Pairs#DOT}. */
  public int parentOf(int pair) {
    return parents[pair - first];
  }

  /** Whether every path from the dot to this pair, and to those below it, passes its parent. */
  public boolean hangsOnParent(int pair) {
    int parent = parentOf(pair);
    return parent == Pairs.DOT || lowest[pair - first] >= ranks[parent - first];
  }
}
