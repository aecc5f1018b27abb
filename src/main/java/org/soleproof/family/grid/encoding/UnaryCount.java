package org.soleproof.family.grid.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.Stream;
import org.soleproof.family.grid.layer.Bearing;
import org.soleproof.geometry.Site;

/**
 * A count, as the literals that it is at least 1, at least 2 and so on. It stops at the last of
 * them.
 */
public record UnaryCount(List<Integer> steps) {
  /** How many of the literals are true before the first that is not. */
  static UnaryCount leading(Gates gates, List<Integer> literals, int cap) {
    List<Integer> steps = new ArrayList<>();
    int all = Gates.TRUE;
    for (int i = 0; i < Math.min(cap, literals.size()) && all != Gates.FALSE; i++) {
      all = gates.and(all, literals.get(i));
      steps.add(all);
    }
    return new UnaryCount(steps);
  }

  /**
   * Requires that the four arms round a cell have this many cells in all. Each goes on while its
   * literals are true.
   */
  public static void requireArms(
      Terms terms, Site from, int total, ToIntBiFunction<Site, Bearing> inArm) {
    List<UnaryCount> arms = new ArrayList<>();
    for (Bearing way : Bearing.ALL) {
      arms.add(
          leading(
              terms,
              Gates.each(terms.grid().ray(from, way), cell -> inArm.applyAsInt(cell, way)),
              total + 1));
    }
    UnaryCount upright = arms.get(0).plus(terms, arms.get(2), total + 1);
    UnaryCount level = arms.get(1).plus(terms, arms.get(3), total + 1);
    for (int share = 0; share <= upright.steps.size(); share++) {
      terms.clause(-upright.atLeast(share), -level.atLeast(total - share + 1));
      terms.clause(upright.atLeast(share + 1), level.atLeast(total - share));
    }
  }

  /** Adds the literals up in a tree, whose partial sums a solver can learn about. */
  static UnaryCount sum(Gates gates, List<Integer> literals, int cap) {
    int half = literals.size() / 2;
    return half == 0
        ? new UnaryCount(literals)
        : sum(gates, literals.subList(0, half), cap)
            .plus(gates, sum(gates, literals.subList(half, literals.size()), cap), cap);
  }

  int atLeast(int count) {
    return count <= 0 ? Gates.TRUE : count > steps.size() ? Gates.FALSE : steps.get(count - 1);
  }

  UnaryCount plus(Gates gates, UnaryCount other, int cap) {
    if (steps.isEmpty() || other.steps.isEmpty()) {
      return steps.isEmpty() ? other : this;
    }
    var sum =
        new UnaryCount(
            Stream.generate(gates::helper)
                .limit(Math.min(cap, steps.size() + other.steps.size()))
                .toList());
    for (int own = 0; own <= steps.size(); own++) {
      for (int added = 0; added <= other.steps.size() && own + added <= cap; added++) {
        gates.defining(-atLeast(own), -other.atLeast(added), sum.atLeast(own + added));
        gates.defining(atLeast(own + 1), other.atLeast(added + 1), -sum.atLeast(own + added + 1));
      }
    }
    return sum;
  }
}
