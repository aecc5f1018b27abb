package org.soleproof.model;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.soleproof.stop.Deadline;

/**
 * An automaton unrolled into a decision diagram, with a layer for each symbol that it reads.
 * Symbols are numbered from 0. It starts and ends in one node, numbered 0, and has no dead end and
 * no two nodes alike. If nothing is accepted, no layer has an edge.
 */
public final class Mdd {
  public static final int NO_EDGE = -1;

  /** Reads symbols one by one, remembering no more than it must. States need {@code equals}. */
  @FunctionalInterface
  public interface Step<S> {
    /** The state after this value, or empty if no way of going on can be right. */
    Optional<S> next(S state, int position, int value);
  }

  private static final int CHECKPOINT_STEPS = 1024;

  private final int symbols;

  /** By layer, at {@code node * symbols + symbol}, the node of the next layer. */
  private final int[][] targets;

  private Mdd(int symbols, int[][] targets) {
    this.symbols = symbols;
    this.targets = targets;
  }

  /** The diagram of a scan of symbols, unless making it takes more than so many steps. */
  public static <S> Optional<Mdd> of(
      int symbols, int length, S start, Step<S> step, Predicate<S> accepted, int steps) {
    int[][] targets = new int[length][];
    List<S> states = List.of(start);
    long taken = 0;
    for (int layer = 0; layer < length; layer++) {
      taken += (long) states.size() * symbols;
      if (taken > steps) {
        return Optional.empty();
      }
      Map<S, Integer> reached = new LinkedHashMap<>();
      targets[layer] = new int[states.size() * symbols];
      for (int edge = 0; edge < targets[layer].length; edge++) {
        if (edge % CHECKPOINT_STEPS == 0) {
          Deadline.checkpoint();
        }
        Optional<S> next = step.next(states.get(edge / symbols), layer, edge % symbols);
        targets[layer][edge] =
            next.isEmpty()
                ? NO_EDGE
                : reached.computeIfAbsent(next.get(), unused -> reached.size());
      }
      states = List.copyOf(reached.keySet());
    }
    int[] merged = states.stream().mapToInt(state -> accepted.test(state) ? 0 : NO_EDGE).toArray();
    for (int layer = length - 1; layer >= 0; layer--) {
      merged = merge(targets, layer, merged, symbols);
    }
    return Optional.of(new Mdd(symbols, targets));
  }

  /**
   * Rewrites a layer given the new numbers of the next one's nodes, and returns those of its own.
   */
  private static int[] merge(int[][] targets, int layer, int[] below, int symbols) {
    int[] numbers = new int[targets[layer].length / symbols];
    Map<Ints, Integer> kept = new LinkedHashMap<>();
    int[] edges = new int[symbols];
    for (int node = 0; node < numbers.length; node++) {
      boolean alive = false;
      for (int symbol = 0; symbol < symbols; symbol++) {
        int target = targets[layer][node * symbols + symbol];
        edges[symbol] = target == NO_EDGE ? NO_EDGE : below[target];
        alive |= edges[symbol] != NO_EDGE;
      }
      numbers[node] = alive ? kept.computeIfAbsent(Ints.of(edges), unused -> kept.size()) : NO_EDGE;
    }
    targets[layer] = new int[Math.max(1, kept.size()) * symbols];
    Arrays.fill(targets[layer], NO_EDGE);
    kept.forEach(
        (node, number) ->
            System.arraycopy(node.toArray(), 0, targets[layer], number * symbols, symbols));
    return numbers;
  }

  public int symbols() {
    return symbols;
  }

  public int length() {
    return targets.length;
  }

  /** How many nodes a layer has. The end is the layer after the last. */
  public int width(int layer) {
    return layer == targets.length ? 1 : targets[layer].length / symbols;
  }

  /** The node of the next layer, or {@link #NO_EDGE}. */
  public int target(int layer, int node, int symbol) {
    return targets[layer][node * symbols + symbol];
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Mdd that
        && symbols == that.symbols
        && Arrays.deepEquals(targets, that.targets);
  }

  @Override
  public int hashCode() {
    return Arrays.deepHashCode(targets);
  }
}
