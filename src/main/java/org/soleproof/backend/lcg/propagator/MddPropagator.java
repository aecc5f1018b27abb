package org.soleproof.backend.lcg.propagator;

import java.util.Arrays;
import org.soleproof.backend.lcg.core.Blame;
import org.soleproof.backend.lcg.core.CandidateTrail;
import org.soleproof.backend.lcg.core.Network;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.model.Mdd;

/** Keeps the symbols that lie on some path through a diagram. */
public final class MddPropagator extends Propagator {
  private final int symbols;
  private final boolean repeats;

  // Nodes are numbered through all layers.
  private final int[] firstNodes;
  private final int[] edgeSets;
  private final int[] targets;

  private final long[] marks;
  private final boolean[] finishes;
  private final int[] reached;
  private final int[] firstReached;
  private final LiveEdges live;
  private long mark;

  public MddPropagator(int[] variables, Mdd layers) {
    super(variables, Cost.HIGH);
    symbols = Math.min(layers.symbols(), Network.MOST_VALUES);
    repeats = Arrays.stream(variables).distinct().count() < variables.length;
    firstNodes = new int[variables.length + 1];
    for (int layer = 0; layer < variables.length; layer++) {
      firstNodes[layer + 1] = firstNodes[layer] + layers.width(layer);
    }
    int nodes = firstNodes[variables.length] + 1;
    edgeSets = new int[nodes];
    targets = new int[nodes * symbols];
    for (int layer = 0; layer < variables.length; layer++) {
      for (int node = firstNodes[layer]; node < firstNodes[layer + 1]; node++) {
        for (int symbol = 0; symbol < symbols; symbol++) {
          int target = layers.target(layer, node - firstNodes[layer], symbol);
          edgeSets[node] |= target == Mdd.NO_EDGE ? 0 : 1 << symbol;
          targets[node * symbols + symbol] = firstNodes[layer + 1] + target;
        }
      }
    }
    marks = new long[nodes];
    finishes = new boolean[nodes];
    finishes[nodes - 1] = true;
    reached = new int[nodes + 1];
    firstReached = new int[variables.length + 2];
    live = new LiveEdges(firstNodes, edgeSets, targets, symbols);
  }

  @Override
  protected boolean settlesAtOnce() {
    return !repeats;
  }

  @Override
  protected boolean propagate(CandidateTrail trail) {
    if (!live.update(trail.candidates, variables)) {
      return fail(trail, variables.length);
    }
    for (int layer = 0; layer < variables.length; layer++) {
      if (!remove(trail, variables[layer], ~live.supported[layer], layer)) {
        return false;
      }
    }
    return true;
  }

  private void begin() {
    mark++;
    reached[0] = 0;
    firstReached[1] = 1;
  }

  /** Lists the nodes of the next layer that these symbols lead to. */
  private void advance(int layer, int open) {
    int count = firstReached[layer + 1];
    for (int i = firstReached[layer], end = count; i < end; i++) {
      int node = reached[i];
      for (int rest = edgeSets[node] & open; rest != 0; rest &= rest - 1) {
        int target = targets[node * symbols + Integer.numberOfTrailingZeros(rest)];
        reached[count] = target;
        count += marks[target] == mark ? 0 : 1;
        marks[target] = mark;
      }
    }
    firstReached[layer + 2] = count;
  }

  /** Those of the symbols that lead from the node to one that finishes. */
  private int finishing(int node, int open) {
    int useful = 0;
    for (int rest = edgeSets[node] & open; rest != 0; rest &= rest - 1) {
      useful |=
          finishes[targets[node * symbols + Integer.numberOfTrailingZeros(rest)]]
              ? rest & -rest
              : 0;
    }
    return useful;
  }

  /**
   * Lets the lost symbols back in, layer by layer, and blames just those that would open a path
   * through the removed ones.
   */
  @Override
  protected void explain(CandidateTrail trail, int variable, int removed, int own, Blame blame) {
    for (int layer = variables.length - 1; layer > 0; layer--) {
      int open = layer == own ? removed : trail.candidates[variables[layer]];
      for (int node = firstNodes[layer]; node < firstNodes[layer + 1]; node++) {
        finishes[node] = finishing(node, open) != 0;
      }
    }
    begin();
    for (int layer = 0; layer < variables.length; layer++) {
      int open = removed;
      if (layer != own) {
        int lost = trail.roots[variables[layer]] & ~trail.candidates[variables[layer]];
        int opening = 0;
        for (int i = firstReached[layer]; i < firstReached[layer + 1]; i++) {
          opening |= finishing(reached[i], lost & ~opening);
        }
        blame.add(variables[layer], opening);
        open = trail.roots[variables[layer]] & ~(opening | blame.free(variables[layer]));
      }
      advance(layer, open);
    }
  }
}
