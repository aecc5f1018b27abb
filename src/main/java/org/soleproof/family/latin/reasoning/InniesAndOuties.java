package org.soleproof.family.latin.reasoning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Model;
import org.soleproof.model.Variable;
import org.soleproof.picture.Numbers;
import org.soleproof.stop.Deadline;

/**
 * Takes the clues' sums from the total of some whole houses. What is left is a sum of the cells
 * that stay inside, less those that stick out. Values are the model's, which count symbols from 1.
 */
final class InniesAndOuties {
  private static final int MOST_CELLS = 8;
  private static final int MOST_WEIGHT = 2;

  private record Block(String name, Ints cells) {}

  private final Model model;
  private final Sight sight;
  private final StepWords words;
  private final List<Constraint.Linear> sums = new ArrayList<>();
  private final Set<Map<Integer, Integer>> known = new HashSet<>();
  private final int symbols;

  InniesAndOuties(Model model, Sight sight, StepWords words) {
    this.model = model;
    this.sight = sight;
    this.words = words;
    symbols = words.grid().symbols().count();
    for (Constraint constraint : model.constraints()) {
      Constraint plain =
          constraint instanceof Constraint.DistinctSum cage ? cage.sum() : constraint;
      if (plain instanceof Constraint.Linear sum
          && sum.min() == sum.max()
          && sum.variables().stream().allMatch(Variable::answer)
          && sum.coefficients().stream().allMatch(weight -> Math.abs(weight) <= MOST_WEIGHT)) {
        sums.add(sum);
      }
    }
  }

  void addTo(ClueDeducers deducers) {
    if (sums.isEmpty() || !words.grid().symbols().areConsecutive()) {
      return;
    }
    for (Block block : blocks()) {
      Deadline.checkpoint();
      // Clues that lie wholly inside; then those that leave fewer cells; then all that touch it.
      for (int reach = 0; reach < 3; reach++) {
        derive(block, reach, deducers);
      }
    }
  }

  /** Each house, each two regions that touch, and each run of rows or of columns. */
  private List<Block> blocks() {
    LatinGrid grid = words.grid();
    List<Block> houses =
        sight.units().stream()
            .filter(unit -> unit.cells().size() == symbols)
            .map(unit -> new Block(unit.name(), unit.cells()))
            .toList();
    List<Block> blocks = new ArrayList<>(houses);
    if (grid.symbols().hasRepeats()) {
      return blocks;
    }
    List<Ints> regions =
        grid.regionCells().stream().filter(region -> region.size() == symbols).toList();
    for (int i = 0; i < regions.size(); i++) {
      for (Ints other : regions.subList(i + 1, regions.size())) {
        if (regions.get(i).stream()
            .flatMap(cell -> grid.cells().neighbours(cell).stream())
            .anyMatch(other::sortedContains)) {
          blocks.add(
              new Block(
                  words.house(regions.get(i)) + " and " + words.house(other),
                  joined(List.of(regions.get(i), other))));
        }
      }
    }
    for (int side : new int[] {2, 0}) {
      List<Ints> lines = grid.cells().seenFrom(side);
      for (int count = 2;
          count <= lines.size()
              && grid.rowRule()
              && grid.squares() == 1
              && lines.get(0).size() == symbols;
          count++) {
        for (int first = 0; first + count <= lines.size(); first++) {
          blocks.add(
              new Block(
                  (side == 0 ? "columns " : "rows ") + (first + 1) + " to " + (first + count),
                  joined(lines.subList(first, first + count))));
        }
      }
    }
    return blocks;
  }

  private static Ints joined(List<Ints> houses) {
    return Ints.of(houses.stream().flatMapToInt(Ints::stream).toArray());
  }

  private void derive(Block block, int reach, ClueDeducers deducers) {
    int[] weights = new int[sight.cells()];
    block.cells().stream().forEach(cell -> weights[cell] = 1);
    int whole = block.cells().size() * (symbols + 1) / 2;
    int total = whole;
    int taken = 0;
    for (int round = 0; round <= reach; round++) {
      for (Constraint.Linear sum : sums) {
        for (int sign = 1; sign >= -1; sign -= 2) {
          if (helps(weights, sum, sign, round)) {
            for (int i = 0; i < sum.variables().size(); i++) {
              weights[sum.variables().get(i).index()] -= sign * sum.coefficients().get(i);
            }
            total -= sign * sum.min();
            taken++;
            break;
          }
        }
      }
    }
    Map<Integer, Integer> terms = new TreeMap<>();
    IntStream.range(0, weights.length)
        .filter(cell -> weights[cell] != 0)
        .forEach(cell -> terms.put(cell, weights[cell]));
    if (taken == 0 || terms.isEmpty() || terms.size() > MOST_CELLS || !known.add(terms)) {
      return;
    }
    int excess = words.grid().symbols().number(0) - 1;
    String equation = equation(terms, total + excess * Arrays.stream(weights).sum());
    deducers.addDerived(
        "the sum " + equation,
        "taking "
            + Numbers.counted(taken, "sum")
            + " of the clues from the "
            + (whole + excess * block.cells().size())
            + " of "
            + block.name()
            + " leaves "
            + equation,
        new SumFilter(
            new Constraint.Linear(
                terms.keySet().stream().map(model.variables()::get).toList(),
                Ints.copyOf(terms.values()),
                total,
                total),
            sight));
  }

  private static boolean helps(int[] weights, Constraint.Linear sum, int sign, int reach) {
    int cancelled = 0;
    int added = 0;
    boolean positive = true;
    for (int i = 0; i < sum.variables().size(); i++) {
      int weight = weights[sum.variables().get(i).index()];
      cancelled += weight != 0 && weight == sign * sum.coefficients().get(i) ? 1 : 0;
      added += weight == 0 ? 1 : 0;
      positive &= weight >= 0 && sign * sum.coefficients().get(i) > 0;
    }
    return switch (reach) {
      case 0 -> cancelled == sum.variables().size() && cancelled > 0;
      case 1 -> cancelled > added;
      default -> cancelled > 0 && positive;
    };
  }

  /** With the cells that are taken away on the other side. */
  private String equation(Map<Integer, Integer> terms, int total) {
    String inside = side(terms, 1);
    String outside = side(terms, -1);
    if (inside.isEmpty() || outside.isEmpty()) {
      return inside + outside + " = " + (inside.isEmpty() ? -total : total);
    }
    return inside
        + " = "
        + outside
        + (total == 0 ? "" : (total > 0 ? " + " : " - ") + Math.abs(total));
  }

  private String side(Map<Integer, Integer> terms, int sign) {
    return terms.entrySet().stream()
        .filter(term -> term.getValue() * sign > 0)
        .map(
            term ->
                (term.getValue() == sign ? "" : Math.abs(term.getValue()) + "*")
                    + words.cell(term.getKey()))
        .collect(Collectors.joining(" + "));
  }
}
