package org.soleproof.backend.lcg.compile;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.soleproof.backend.lcg.core.Propagator;
import org.soleproof.backend.lcg.propagator.LinearBounds;
import org.soleproof.backend.lcg.propagator.ShortSum;
import org.soleproof.model.Constraint;
import org.soleproof.model.Ints;
import org.soleproof.model.Variable;

/** Chooses the propagator for each sum, and on request finds the sums that they imply. */
final class SumCompiler implements Function<int[], List<Propagator>> {
  /** A cage with more sets of values than this is left to its bounds. */
  static final int MOST_SETS = 256;

  private static final int MOST_STEPS_FOR_SETS = 20_000;

  /** Longer sums seldom have gaps in what they can make, so bounds tell as much. */
  private static final int LONGEST_SHORT_SUM = 5;

  private final Distinctness distinctness;
  private final List<WeightedSum> equations = new ArrayList<>();
  private int steps;

  SumCompiler(Distinctness distinctness) {
    this.distinctness = distinctness;
  }

  /**
   * The propagator for a constraint.
   *
   * @param always whether it is never switched off, so that others may be derived from it
   */
  Propagator add(Constraint.Linear linear, int[] variables, boolean always) {
    List<WeightedSum.Term> terms = new ArrayList<>();
    long offset = 0;
    for (int i = 0; i < variables.length; i++) {
      Variable variable = linear.variables().get(i);
      int coefficient = linear.coefficients().get(i);
      offset += (long) coefficient * variable.min();
      if (coefficient != 0) {
        terms.add(new WeightedSum.Term(variables[i], VariableMap.size(variable), coefficient));
      }
    }
    var sum = new WeightedSum(terms, linear.min() - offset, linear.max() - offset);
    if (always && sum.min() == sum.max()) {
      equations.add(sum);
    }
    return propagatorOf(sum);
  }

  /** The propagators of the implied sums, given each variable's candidates. */
  @Override
  public List<Propagator> apply(int[] candidates) {
    List<Propagator> implied = new ArrayList<>();
    if (!equations.isEmpty()) {
      for (WeightedSum sum : new ImpliedSums(equations, distinctness, candidates).find()) {
        implied.add(propagatorOf(sum));
      }
    }
    return implied;
  }

  private Propagator propagatorOf(WeightedSum sum) {
    List<LinearBounds.Group> groups = sum.groups(distinctness);
    if (groups.size() == 1) {
      LinearBounds.Group cage = groups.get(0);
      long sign = Long.signum(cage.coefficient());
      long step = Math.abs(cage.coefficient());
      long min = -Math.floorDiv(sign > 0 ? -sum.min() : sum.max(), step);
      long max = Math.floorDiv(sign > 0 ? sum.max() : -sum.min(), step);
      var sets = new Ints.Builder();
      steps = 0;
      if (listSets(cage.variables().size(), cage.values(), min, max, 0, sets)) {
        return distinctness.cage(cage.variables().toArray(), sets.toArray());
      }
    }
    long range = 0;
    for (WeightedSum.Term term : sum.terms()) {
      range += Math.abs((long) term.coefficient()) * (term.values() - 1);
    }
    return sum.terms().size() <= LONGEST_SHORT_SUM && range < Long.SIZE
        ? shortSum(sum)
        : new LinearBounds(groups, sum.min(), sum.max());
  }

  /** Lists the sets of so many more values below a limit, and says whether they were few enough. */
  private boolean listSets(
      int count, int below, long min, long max, int chosen, Ints.Builder sets) {
    long least = (long) count * (count - 1) / 2;
    if (count > below || least > max || (long) count * (below - 1) - least < min) {
      return ++steps < MOST_STEPS_FOR_SETS;
    }
    if (count == 0) {
      sets.add(chosen);
      return sets.size() <= MOST_SETS;
    }
    int top = below - 1;
    return listSets(count - 1, top, min - top, max - top, chosen | 1 << top, sets)
        && listSets(count, top, min, max, chosen, sets);
  }

  private static ShortSum shortSum(WeightedSum sum) {
    int[] variables = new int[sum.terms().size()];
    int[][] amounts = new int[variables.length][];
    long least = 0;
    for (int i = 0; i < variables.length; i++) {
      WeightedSum.Term term = sum.terms().get(i);
      int lowest = Math.min(0, term.coefficient() * (term.values() - 1));
      least += lowest;
      variables[i] = term.variable();
      amounts[i] = new int[term.values()];
      for (int value = 0; value < term.values(); value++) {
        amounts[i][value] = term.coefficient() * value - lowest;
      }
    }
    long totals = 0;
    for (int total = 0; total < Long.SIZE; total++) {
      totals |= sum.min() <= least + total && least + total <= sum.max() ? 1L << total : 0;
    }
    return new ShortSum(variables, amounts, totals);
  }
}
