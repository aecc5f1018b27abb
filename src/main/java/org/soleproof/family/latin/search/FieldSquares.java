package org.soleproof.family.latin.search;

import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.symmetry.Interchanges;

/**
 * Orthogonal squares from finite fields, which no search would meet by chance. Square k holds
 * {@code g^k * row + column}, where g generates the field; other orders are products of fields
 * (MacNeish, 1922). Orders 6 and 10 have a factor of 2 that allows one square only.
 */
final class FieldSquares {
  private FieldSquares() {}

  /**
   * Squares whose first rows ascend, as does the lead's first column, if the fields have enough for
   * a design with no givens.
   */
  static Optional<int[]> of(Latin latin, int lead) {
    LatinGrid grid = latin.grid();
    if (grid.squares() < 2 || latin.givenCount() > 0 || !Interchanges.isPlain(latin)) {
      return Optional.empty();
    }
    int[] symbols = new int[grid.cellCount()];
    for (int prime = 2, unit = 1; unit < grid.size(); prime++) {
      int order = 1;
      while (grid.size() / unit / order % prime == 0) {
        order *= prime;
      }
      if (order > 1) {
        if (order <= grid.squares()) {
          return Optional.empty();
        }
        addFactor(symbols, grid, lead, new Field(prime, order), unit);
        unit *= order;
      }
    }
    return Optional.of(symbols);
  }

  private static void addFactor(int[] symbols, LatinGrid grid, int lead, Field field, int unit) {
    int reduction =
        IntStream.range(1, field.order()).filter(field::isPrimitive).findFirst().orElseThrow();
    for (int cell = 0; cell < symbols.length; cell++) {
      int row = cell / grid.size() % grid.size() / unit % field.order();
      for (int power = Math.floorMod(cell / grid.area() - lead, grid.squares());
          power > 0;
          power--) {
        row = field.timesX(row, reduction);
      }
      symbols[cell] += unit * field.plus(row, 1, cell % grid.size() / unit % field.order());
    }
  }

  /**
   * Polynomials in x, written as numbers in base {@code prime}. A reduction is what the first power
   * too high is equal to.
   */
  private record Field(int prime, int order) {
    int plus(int first, int times, int second) {
      int sum = 0;
      for (int digit = 1; digit < order; digit *= prime) {
        sum += (first / digit + times * (second / digit)) % prime * digit;
      }
      return sum;
    }

    int timesX(int element, int reduction) {
      return plus(element * prime % order, element * prime / order, reduction);
    }

    /** Whether the powers of x are then all elements but zero. */
    boolean isPrimitive(int reduction) {
      return IntStream.iterate(1, element -> timesX(element, reduction))
                  .limit(order)
                  .filter(element -> element != 0)
                  .distinct()
                  .count()
              == order - 1
          && reduction % prime != 0;
    }
  }
}
