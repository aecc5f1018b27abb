package org.soleproof.family.latin.engine;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.network.LatinConstraint;
import org.soleproof.model.Ints;

/**
 * What setters call innies and outies: the known total of some whole houses, less the cages and
 * arrows that lie mostly within them, is an equation on the few cells that are left over.
 */
final class InniesAndOuties {
  private static final int MOST_CELLS = 8;

  private InniesAndOuties() {}

  static List<LatinConstraint.Equation> of(
      LatinGrid grid, List<LatinConstraint.Equation> equations, List<Ints> houses) {
    Symbols symbols = grid.symbols();
    if (equations.isEmpty() || !symbols.isNumber(symbols.count() - 1)) {
      return List.of();
    }
    int perHouse =
        IntStream.range(0, symbols.count())
            .map(symbol -> symbols.number(symbol) * symbols.copies(symbol))
            .sum();
    Set<LatinConstraint.Equation> found = new LinkedHashSet<>();
    for (Ints area : areas(grid, houses)) {
      int[] weights = new int[grid.cellCount()];
      area.stream().forEach(cell -> weights[cell] = 1);
      long total = (long) perHouse * area.size() / grid.size();
      boolean changed = false;
      for (LatinConstraint.Equation equation : equations) {
        for (int sign = -1; sign <= 1; sign += 2) {
          if (subtractIfShorter(weights, equation, sign)) {
            total -= (long) sign * equation.total();
            changed = true;
          }
        }
      }
      Ints cells =
          Ints.of(IntStream.range(0, weights.length).filter(cell -> weights[cell] != 0).toArray());
      if (changed && !cells.isEmpty() && cells.size() <= MOST_CELLS && total == (int) total) {
        found.add(
            new LatinConstraint.Equation(cells, cells.map(cell -> weights[cell]), (int) total));
      }
    }
    return List.copyOf(found);
  }

  private static boolean subtractIfShorter(
      int[] weights, LatinConstraint.Equation equation, int sign) {
    int growth = 0;
    for (int i = 0; i < equation.cells().size(); i++) {
      int weight = weights[equation.cells().get(i)];
      growth += Math.abs(weight - sign * equation.weights().get(i)) - Math.abs(weight);
    }
    for (int i = 0; i < equation.cells().size() && growth < 0; i++) {
      weights[equation.cells().get(i)] -= sign * equation.weights().get(i);
    }
    return growth < 0;
  }

  /** Each whole house, and each run of adjacent rows or of adjacent columns. */
  private static Set<Ints> areas(LatinGrid grid, List<Ints> houses) {
    int size = grid.size();
    Set<Ints> areas = new LinkedHashSet<>(houses);
    for (int start = 0; start < grid.cellCount(); start += grid.area()) {
      int first = start;
      for (int from = 0; from < size; from++) {
        for (int to = from + 2; to <= size; to++) {
          Ints run = Ints.of(IntStream.range(from * size, to * size).toArray());
          areas.add(run.map(cell -> first + cell));
          areas.add(run.map(cell -> first + cell % size * size + cell / size));
        }
      }
    }
    return areas;
  }
}
