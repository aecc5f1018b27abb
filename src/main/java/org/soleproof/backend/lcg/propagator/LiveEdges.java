package org.soleproof.backend.lcg.propagator;

import java.util.Arrays;

/**
 * The edges of a decision diagram that lie on a path under the present candidates. Each layer keeps
 * them at the front of its list, so that deep in a search only a few are looked at. Earlier states
 * are on a stack, and one holds again whenever no variable has a candidate that it lacked then.
 */
final class LiveEdges {
  private static final int SYMBOL_BITS = 5;
  private static final int NODE_BITS = 29;
  private static final int NODE_MASK = (1 << NODE_BITS) - 1;

  /** By layer, the symbols on the live edges. */
  final int[] supported;

  /** By layer; an edge is its source, its target and its symbol, from the high bits down. */
  private final long[][] edges;

  /** A state is each layer's symbols, and then each layer's number of live edges. */
  private int[] states;

  private int top;
  private final long[] marks;
  private long mark;

  /** The nodes are numbered through all layers, each of which begins at its {@code firstNodes}. */
  LiveEdges(int[] firstNodes, int[] edgeSets, int[] targets, int symbols) {
    int layers = firstNodes.length - 1;
    edges = new long[layers][];
    supported = new int[layers];
    states = new int[8 * layers];
    marks = new long[edgeSets.length];
    for (int layer = 0; layer < layers; layer++) {
      int count = 0;
      for (int node = firstNodes[layer]; node < firstNodes[layer + 1]; node++) {
        count += Integer.bitCount(edgeSets[node]);
      }
      states[layer] = -1;
      states[layers + layer] = count;
      edges[layer] = new long[count];
      for (int node = firstNodes[layer]; node < firstNodes[layer + 1]; node++) {
        for (int rest = edgeSets[node]; rest != 0; rest &= rest - 1) {
          int symbol = Integer.numberOfTrailingZeros(rest);
          long ends = (long) node << NODE_BITS | targets[node * symbols + symbol];
          edges[layer][--count] = ends << SYMBOL_BITS | symbol;
        }
      }
    }
  }

  /** Brings {@link #supported} up to date, and says whether any path is left. */
  boolean update(int[] candidates, int[] variables) {
    int layers = edges.length;
    while (!holds(candidates, variables)) {
      top -= 2 * layers;
    }
    if (top + 4 * layers > states.length) {
      states = Arrays.copyOf(states, 2 * states.length);
    }
    int sizes = top + 3 * layers;
    marks[0] = ++mark;
    for (int layer = 0; layer < layers; layer++) {
      states[sizes + layer] =
          keepReached(edges[layer], states[top + layers + layer], candidates[variables[layer]]);
      if (states[sizes + layer] == 0) {
        return false;
      }
    }
    marks[marks.length - 1] = ++mark;
    boolean narrower = false;
    for (int layer = layers - 1; layer >= 0; layer--) {
      states[sizes + layer] = keepFinishing(layer, states[sizes + layer]);
      states[sizes - layers + layer] = supported[layer];
      narrower |= supported[layer] != states[top + layer];
    }
    top += narrower ? 2 * layers : 0;
    return true;
  }

  private boolean holds(int[] candidates, int[] variables) {
    int regained = 0;
    for (int layer = 0; layer < variables.length; layer++) {
      regained |= candidates[variables[layer]] & ~states[top + layer];
    }
    return regained == 0;
  }

  private int keepReached(long[] list, int size, int open) {
    int kept = 0;
    for (int i = 0; i < size; i++) {
      long edge = list[i];
      // A shift takes just the low bits of the edge, which are its symbol.
      if (marks[(int) (edge >>> (NODE_BITS + SYMBOL_BITS))] == mark
          && (open >> (int) edge & 1) != 0) {
        marks[(int) (edge >>> SYMBOL_BITS) & NODE_MASK] = mark;
        list[i] = list[kept];
        list[kept++] = edge;
      }
    }
    return kept;
  }

  private int keepFinishing(int layer, int size) {
    long[] list = edges[layer];
    int kept = 0;
    int symbols = 0;
    for (int i = 0; i < size; i++) {
      long edge = list[i];
      if (marks[(int) (edge >>> SYMBOL_BITS) & NODE_MASK] == mark) {
        marks[(int) (edge >>> (NODE_BITS + SYMBOL_BITS))] = mark;
        symbols |= 1 << (int) edge;
        list[i] = list[kept];
        list[kept++] = edge;
      }
    }
    supported[layer] = symbols;
    return kept;
  }
}
