package org.soleproof.family.latin.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.network.ConstraintNetwork;
import org.soleproof.family.latin.network.LatinConstraint;
import org.soleproof.family.latin.network.Scans;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/** A network as the propagators that each cell wakes. */
final class PropagatorIndex {
  private static final int MOST_STEPS_FOR_A_SUM = 20_000;
  private static final int MOST_STEPS_FOR_NO_REPEATS = 20_000;

  /** By cell, the symbols that it may hold from the start. */
  final int[] allowed;

  /** By cell, those that must differ from it. */
  final int[][] peers;

  final BinaryArc[][] arcs;
  final Propagator[][] watchers;
  final List<Propagator> propagators = new ArrayList<>();

  private final LatinGrid grid;
  private final int symbols;
  private final BitSet[] differing;
  private final List<List<BinaryArc>> arcsFrom = new ArrayList<>();
  private final List<Ints> wholeHouses = new ArrayList<>();

  PropagatorIndex(ConstraintNetwork network, Run run) throws Stopped {
    grid = network.latin().grid();
    symbols = grid.symbols().count();
    allowed = new int[grid.cellCount()];
    Arrays.fill(allowed, (1 << symbols) - 1);
    differing = new BitSet[allowed.length];
    for (int cell = 0; cell < allowed.length; cell++) {
      differing[cell] = new BitSet();
      arcsFrom.add(new ArrayList<>());
    }
    List<LatinConstraint> parts =
        network.items().stream().map(ConstraintNetwork.SourcedConstraint::part).toList();
    parts.forEach(this::addSimple);
    addDiagrams(parts, run);
    for (int second = 1; second < grid.squares(); second++) {
      for (int first = 0; first < second; first++) {
        propagators.add(new Orthogonality(grid, first, second));
      }
    }
    peers = Arrays.stream(differing).map(set -> set.stream().toArray()).toArray(int[][]::new);
    arcs =
        arcsFrom.stream().map(list -> list.toArray(BinaryArc[]::new)).toArray(BinaryArc[][]::new);
    watchers = new Propagator[allowed.length][0];
    for (Propagator propagator : propagators) {
      for (int cell : propagator.cells) {
        watchers[cell] = Arrays.copyOf(watchers[cell], watchers[cell].length + 1);
        watchers[cell][watchers[cell].length - 1] = propagator;
      }
    }
  }

  private void addSimple(LatinConstraint part) {
    if (part instanceof LatinConstraint.Allowed only) {
      allowed[only.cell()] &= only.symbols();
    } else if (part instanceof LatinConstraint.Distinct distinct) {
      addDistinct(distinct.cells());
    } else if (part instanceof LatinConstraint.House house) {
      addHouse(house.cells());
    } else if (part instanceof LatinConstraint.Relation relation) {
      var arc = new BinaryArc(relation.first(), relation.second(), relation.allowed().toArray());
      arcsFrom.get(relation.first()).add(arc);
      arcsFrom.get(relation.second()).add(arc.reversed());
    }
  }

  private void addHouse(Ints cells) {
    if (!grid.symbols().hasRepeats()) {
      addDistinct(cells);
      return;
    }
    for (int symbol = 0; symbol < symbols; symbol++) {
      propagators.add(
          new SymbolCardinality(
              cells.toArray(),
              1 << symbol,
              grid.symbols().copies(symbol),
              cells.size() == grid.size()));
    }
    noteSize(cells, grid.size());
  }

  private void addDistinct(Ints cells) {
    for (int cell : cells.toArray()) {
      for (int other : cells.toArray()) {
        if (other != cell) {
          differing[cell].set(other);
        }
      }
    }
    if (cells.size() == symbols) {
      propagators.add(new HiddenSingles(cells.toArray()));
    }
    noteSize(cells, symbols);
  }

  private void noteSize(Ints cells, int room) {
    if (cells.size() > room) {
      // Search would take very long to see that the pigeons do not fit.
      allowed[cells.get(0)] = 0;
    } else if (cells.size() == grid.size()) {
      wholeHouses.add(cells);
    }
  }

  private void addDiagrams(List<LatinConstraint> parts, Run run) throws Stopped {
    List<LatinConstraint.Equation> equations = new ArrayList<>();
    for (LatinConstraint part : parts) {
      if (part instanceof LatinConstraint.MddPath scan) {
        run.checkpoint();
        addPaths(scan.cells(), scan.layers().get());
      } else if (part instanceof LatinConstraint.Equation equation) {
        equations.add(equation);
      }
    }
    equations.addAll(InniesAndOuties.of(grid, equations, wholeHouses));
    for (LatinConstraint.Equation equation : equations) {
      run.checkpoint();
      addEquation(equation);
    }
  }

  private void addEquation(LatinConstraint.Equation equation) {
    Optional<Mdd> layers = Scans.of(equation, grid.symbols(), MOST_STEPS_FOR_A_SUM);
    if (layers.isPresent()) {
      addPaths(equation.cells(), layers.get());
    } else {
      int numbers =
          IntStream.range(0, symbols)
              .filter(grid.symbols()::isNumber)
              .map(symbol -> 1 << symbol)
              .sum();
      equation.cells().stream().forEach(cell -> allowed[cell] &= numbers);
      propagators.add(new LinearBounds(equation, grid.symbols()));
    }
  }

  private void addPaths(Ints cells, Mdd layers) {
    propagators.add(
        new MddPropagator(cells.toArray(), withoutRepeats(cells, layers).orElse(layers), symbols));
  }

  /**
   * The diagram less the paths that repeat a symbol within a run of cells that must differ, if that
   * stays small.
   */
  private Optional<Mdd> withoutRepeats(Ints cells, Mdd layers) {
    boolean[] continues = new boolean[cells.size() + 1];
    for (int i = 1, start = 0; i < cells.size(); i++) {
      BitSet others = differing[cells.get(i)];
      continues[i] = IntStream.range(start, i).allMatch(j -> others.get(cells.get(j)));
      start = continues[i] ? start : i;
    }
    // The state is a node in the high half, and the symbols of the run so far in the low half.
    Mdd.Step<Long> step =
        (state, layer, symbol) -> {
          int target = layers.target(layer, (int) (state >> Integer.SIZE), symbol);
          int used = state.intValue();
          return target == Mdd.NO_EDGE || (used >> symbol & 1) != 0
              ? Optional.empty()
              : Optional.of(
                  (long) target << Integer.SIZE | (continues[layer + 1] ? used | 1 << symbol : 0));
        };
    return Mdd.of(symbols, cells.size(), 0L, step, state -> true, MOST_STEPS_FOR_NO_REPEATS);
  }
}
