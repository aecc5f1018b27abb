package org.soleproof.family.latin.reasoning;

import java.util.Arrays;
import java.util.Optional;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/** The variables spell a path through a diagram. */
final class PathFilter implements MarkFilter {
  /** The most steps that may go into a diagram that also knows which symbols are used up. */
  private static final int MOST_STEPS = 150_000;

  private static final int NODE_SHIFT = 31;

  private final Ints scope;
  private final Mdd paths;
  private final boolean exact;

  /** By layer and node, the symbols that lead on. */
  private final int[][] exits;

  /** By layer, the nodes that a pass has reached. */
  private final int[][] reached;

  /** By layer and node, the last pass to reach it, or that number negated if it leads nowhere. */
  private final long[][] visits;

  private long pass;

  PathFilter(Ints scope, Mdd plain, Sight sight) {
    this.scope = scope;
    Optional<Mdd> differing =
        scope.size() > 1 && sight.allSee(scope) ? withoutRepeats(plain) : Optional.empty();
    paths = differing.orElse(plain);
    exact = differing.isPresent();
    exits = new int[scope.size()][];
    reached = new int[scope.size() + 1][];
    visits = new long[scope.size() + 1][];
    Arrays.setAll(reached, layer -> new int[paths.width(layer)]);
    Arrays.setAll(visits, layer -> new long[paths.width(layer)]);
    for (int layer = 0; layer < exits.length; layer++) {
      exits[layer] = new int[paths.width(layer)];
      for (int node = 0; node < exits[layer].length; node++) {
        for (int symbol = 0; symbol < paths.symbols(); symbol++) {
          exits[layer][node] |= paths.target(layer, node, symbol) == Mdd.NO_EDGE ? 0 : 1 << symbol;
        }
      }
    }
  }

  /** A state is a node of the plain diagram, above the set of symbols so far. */
  private static Optional<Mdd> withoutRepeats(Mdd plain) {
    return Mdd.of(
        plain.symbols(),
        plain.length(),
        0L,
        (state, layer, symbol) -> {
          int used = (int) (state & SmallSets.below(NODE_SHIFT));
          int target = plain.target(layer, (int) (state >> NODE_SHIFT), symbol);
          return target == Mdd.NO_EDGE || (used >> symbol & 1) != 0
              ? Optional.empty()
              : Optional.of((long) target << NODE_SHIFT | used | 1L << symbol);
        },
        state -> true,
        MOST_STEPS);
  }

  @Override
  public Ints scope() {
    return scope;
  }

  @Override
  public boolean isExact() {
    return exact;
  }

  @Override
  public boolean allows(int[] marks) {
    pass++;
    return leadsOn(marks, 0, 0);
  }

  private boolean leadsOn(int[] marks, int layer, int node) {
    if (layer == scope.size()) {
      return true;
    }
    if (visits[layer][node] == -pass) {
      return false;
    }
    visits[layer][node] = -pass;
    for (int left = exits[layer][node] & marks[scope.get(layer)]; left != 0; left &= left - 1) {
      if (leadsOn(marks, layer + 1, paths.target(layer, node, SmallSets.first(left)))) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean narrow(int[] marks) {
    pass++;
    int[] counts = new int[scope.size() + 1];
    counts[0] = 1;
    for (int layer = 0; layer < scope.size(); layer++) {
      int own = marks[scope.get(layer)];
      for (int i = 0; i < counts[layer]; i++) {
        int node = reached[layer][i];
        for (int left = exits[layer][node] & own; left != 0; left &= left - 1) {
          int target = paths.target(layer, node, SmallSets.first(left));
          if (visits[layer + 1][target] != pass) {
            visits[layer + 1][target] = pass;
            reached[layer + 1][counts[layer + 1]++] = target;
          }
        }
      }
    }
    for (int layer = scope.size() - 1; layer >= 0; layer--) {
      int own = marks[scope.get(layer)];
      int kept = 0;
      for (int i = 0; i < counts[layer]; i++) {
        int node = reached[layer][i];
        int onward = 0;
        for (int left = exits[layer][node] & own; left != 0; left &= left - 1) {
          if (visits[layer + 1][paths.target(layer, node, SmallSets.first(left))] == pass) {
            onward |= Integer.lowestOneBit(left);
          }
        }
        visits[layer][node] = onward == 0 ? -pass : pass;
        kept |= onward;
      }
      if (kept == 0) {
        return false;
      }
      marks[scope.get(layer)] = kept;
    }
    return true;
  }
}
