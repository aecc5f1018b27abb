package org.soleproof.backend.lcg.compile;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.backend.lcg.core.Network;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.backend.lcg.propagator.MddPropagator;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;
import org.soleproof.model.Variable;

/** Chooses the propagator for a decision diagram, using what is known of its variables. */
final class DiagramCompiler {
  /** A diagram that also knows which values are used is kept if it takes at most so many steps. */
  private static final int MOST_STEPS = 200_000;

  private static final int MOST_SUBSETS = 2000;

  private final Distinctness distinctness;

  /** Many clues of a puzzle tend to be the same but for their cells. */
  private final Map<List<Object>, Mdd> strengthened = new HashMap<>();

  DiagramCompiler(Distinctness distinctness) {
    this.distinctness = distinctness;
  }

  /** The diagram of a table with at least one variable. */
  static Mdd of(Constraint.Table table) {
    List<Variable> variables = table.variables();
    List<Ints> rows = table.possibleRows();
    Ints all = Ints.of(IntStream.range(0, rows.size()).toArray());
    // The state is the rows that are still possible.
    Mdd.Step<Ints> step =
        (open, column, symbol) -> {
          int value = variables.get(column).min() + symbol;
          int[] left = open.stream().filter(row -> rows.get(row).get(column) == value).toArray();
          return left.length == 0 ? Optional.empty() : Optional.of(Ints.of(left));
        };
    int symbols = variables.stream().mapToInt(VariableMap::size).max().orElseThrow();
    return Mdd.of(symbols, variables.size(), all, step, open -> true, Integer.MAX_VALUE)
        .orElseThrow();
  }

  Propagator of(int[] variables, Mdd paths) {
    // The layers whose variable differs from all those of the run before it.
    var continues = new BitSet();
    for (int layer = 1, start = 0; layer < variables.length; layer++) {
      int before = start;
      while (before < layer && distinctness.differ(variables[layer], variables[before])) {
        before++;
      }
      continues.set(layer, before == layer);
      start = before == layer ? start : layer;
    }
    if (continues.isEmpty() || paths.symbols() > Network.MOST_VALUES) {
      return new MddPropagator(variables, paths);
    }
    if (continues.cardinality() == variables.length - 1) {
      Optional<int[]> sets = setsOf(paths);
      if (sets.isPresent()) {
        return distinctness.cage(variables, sets.get());
      }
    }
    List<Object> key = List.of(paths, continues);
    Mdd stronger = strengthened.get(key);
    if (stronger == null) {
      stronger = withoutRepeats(paths, continues).orElse(paths);
      strengthened.put(key, stronger);
    }
    return new MddPropagator(variables, stronger);
  }

  /** The sets of different symbols that are accepted, if their order never matters. */
  private static Optional<int[]> setsOf(Mdd paths) {
    // If so, all the orders of a set lead to one node, or none do.
    Map<Integer, Integer> nodes = Map.of(0, 0);
    for (int layer = 0; layer < paths.length(); layer++) {
      Map<Integer, Integer> next = new HashMap<>();
      Map<Integer, Integer> ways = new HashMap<>();
      for (Map.Entry<Integer, Integer> from : nodes.entrySet()) {
        for (int symbol = 0; symbol < paths.symbols(); symbol++) {
          int target = paths.target(layer, from.getValue(), symbol);
          int set = from.getKey() | 1 << symbol;
          if (target != Mdd.NO_EDGE && set != from.getKey()) {
            Integer other = next.put(set, target);
            ways.put(set, ways.getOrDefault(set, 0) + 1);
            if ((other != null && other != target) || next.size() > MOST_SUBSETS) {
              return Optional.empty();
            }
          }
        }
      }
      for (int count : ways.values()) {
        if (count != layer + 1) {
          return Optional.empty();
        }
      }
      nodes = next;
    }
    return nodes.size() > SumCompiler.MOST_SETS
        ? Optional.empty()
        : Optional.of(Ints.copyOf(nodes.keySet()).toArray());
  }

  /** The diagram less the paths that repeat a symbol within a run, if that stays small. */
  private static Optional<Mdd> withoutRepeats(Mdd paths, BitSet continues) {
    // The state is a node in the high half, and the symbols of the run so far in the low half.
    Mdd.Step<Long> step =
        (state, layer, symbol) -> {
          int target = paths.target(layer, (int) (state >> Integer.SIZE), symbol);
          int used = state.intValue();
          return target == Mdd.NO_EDGE || (used >> symbol & 1) != 0
              ? Optional.empty()
              : Optional.of(
                  (long) target << Integer.SIZE
                      | (continues.get(layer + 1) ? used | 1 << symbol : 0));
        };
    return Mdd.of(paths.symbols(), paths.length(), 0L, step, state -> true, MOST_STEPS);
  }
}
