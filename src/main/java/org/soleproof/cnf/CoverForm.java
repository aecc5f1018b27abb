package org.soleproof.cnf;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.soleproof.model.Ints;

/**
 * A formula read as a cover problem.
 *
 * @param items one for each set of variables that a constraint bounds from below (all its literals
 *     are positive) or from above (all negative), in order of first appearance
 * @param others the indexes of the remaining constraints: those with both signs, and clauses of
 *     three or more negative literals. Blocking clauses are such
 */
public record CoverForm(Formula formula, List<Bound> items, Ints others) {
  /** Between {@code min} and {@code max} of the members, which ascend, are true. */
  public record Bound(Ints members, int min, int max) {
    private Bound and(Bound other) {
      return new Bound(
          members, /* min= */ Math.max(min, other.min), /* max= */ Math.min(max, other.max));
    }
  }

  public static CoverForm of(Formula formula) {
    Map<Ints, Bound> items = new LinkedHashMap<>();
    var others = new Ints.Builder();
    for (int i = 0; i < formula.size(); i++) {
      int[] literals = formula.literals(i);
      int bound = formula.bound(i);
      Ints members = Ints.of(Arrays.stream(literals).map(Math::abs).sorted().distinct().toArray());
      int size = members.size();
      long positive = Arrays.stream(literals).filter(literal -> literal > 0).count();
      boolean countsTwice = bound > 1 && size < literals.length;
      if (positive == literals.length && !countsTwice) {
        items.merge(members, new Bound(members, bound, size), Bound::and);
      } else if (positive == 0 && !countsTwice && (bound > 1 || size <= 2)) {
        items.merge(members, new Bound(members, 0, size - bound), Bound::and);
      } else {
        others.add(i);
      }
    }
    return new CoverForm(formula, List.copyOf(items.values()), others.build());
  }

  /** For each variable, at its own index, the items that hold it, ascending. */
  public int[][] itemsByVariable() {
    List<Ints.Builder> holders =
        Stream.generate(Ints.Builder::new).limit(formula.variables() + 1L).toList();
    for (int item = 0; item < items.size(); item++) {
      for (int variable : items.get(item).members().toArray()) {
        holders.get(variable).add(item);
      }
    }
    return holders.stream().map(Ints.Builder::toArray).toArray(int[][]::new);
  }
}
