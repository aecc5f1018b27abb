package org.soleproof.refutation;

import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.soleproof.cnf.CoverForm;
import org.soleproof.model.Ints;

/** Checks that renaming the variables leaves a formula as it is. */
public final class FormulaSymmetry {
  private record Other(Ints literals, int bound) {}

  private FormulaSymmetry() {}

  /**
   * The image of each item, or empty if this is no symmetry.
   *
   * @param images what each variable becomes, from variable 1 at index 0
   */
  public static Optional<int[]> onItems(CoverForm form, int[] images) {
    int variables = form.formula().variables();
    if (!Arrays.equals(
        Arrays.stream(images).sorted().toArray(), IntStream.rangeClosed(1, variables).toArray())) {
      return Optional.empty();
    }
    IntUnaryOperator rename = literal -> Integer.signum(literal) * images[Math.abs(literal) - 1];
    Map<CoverForm.Bound, Integer> indexes = new HashMap<>();
    form.items().forEach(item -> indexes.put(item, indexes.size()));
    int[] moved =
        form.items().stream()
            .mapToInt(
                item ->
                    indexes.getOrDefault(
                        new CoverForm.Bound(
                            item.members().map(rename).sorted(), item.min(), item.max()),
                        -1))
            .toArray();
    return Arrays.stream(moved).allMatch(index -> index >= 0)
            && others(form, rename).equals(others(form, literal -> literal))
        ? Optional.of(moved)
        : Optional.empty();
  }

  private static Set<Other> others(CoverForm form, IntUnaryOperator rename) {
    return form.others().stream()
        .mapToObj(
            i ->
                new Other(
                    Ints.of(form.formula().literals(i)).map(rename).sorted(),
                    form.formula().bound(i)))
        .collect(toSet());
  }
}
