package org.soleproof.family.packing.colouring;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * Finds weights whose remainders refute a packing, by showing that its equations have no solution
 * in whole numbers, negative ones included. It keeps a triangular basis of what the columns add up
 * to (Hermite's form). One composite modulus tries all small primes and their powers at once.
 */
final class Elimination {
  private static final long SMALL_FACTORS = 32 * 27 * 25 * 7 * 11 * 13;

  /** A vector of the basis. It is 0 before its own row, where it has a divisor of the modulus. */
  private static final class Pivot {
    long divisor;
    int[] rows = {};
    int[] values = {};

    Pivot(long divisor) {
      this.divisor = divisor;
    }
  }

  private final Equations equations;
  private final long modulus;
  private final Pivot[] basis;
  private final long[] work;
  private final BitSet touched = new BitSet();

  private Elimination(Equations equations) {
    this.equations = equations;
    modulus = modulusFor(equations);
    basis = new Pivot[equations.rows().size()];
    Arrays.setAll(basis, row -> new Pivot(modulus));
    work = new long[basis.length];
  }

  /** A long bar needs its own length. The product of two remainders must fit a long. */
  private static long modulusFor(Equations equations) {
    long modulus = SMALL_FACTORS;
    for (Ints column : equations.columns()) {
      long area = areaOf(column, equations);
      long wider = modulus / gcd(modulus, area) * area;
      modulus = wider <= Integer.MAX_VALUE ? wider : modulus;
    }
    return modulus;
  }

  private static int areaOf(Ints column, Equations equations) {
    int area = 0;
    while (column.get(area) < equations.colours()) {
      area++;
    }
    return area;
  }

  static Optional<String> refute(Equations equations, Weighing weighing) {
    var elimination = new Elimination(equations);
    // In this order no vector reaches past the one being added, which keeps the basis in a band.
    List<Ints> columns =
        equations.columns().stream()
            .sorted(Comparator.comparingInt(column -> column.get(areaOf(column, equations) - 1)))
            .toList();
    columns.forEach(elimination::insert);
    return elimination
        .weights()
        .flatMap(
            weights ->
                elimination
                    .simplest(elimination.levelled(weights), weighing)
                    .or(() -> elimination.simplest(weights, weighing)));
  }

  /** A row with a range says nothing about remainders. */
  private boolean isExact(int row) {
    return equations.rows().get(row).min() == equations.rows().get(row).max();
  }

  private void insert(Ints column) {
    for (int row : column.toArray()) {
      if (isExact(row)) {
        work[row]++;
        touched.set(row);
      }
    }
    for (int row = touched.nextSetBit(0); row >= 0; row = touched.nextSetBit(row)) {
      Deadline.checkpoint();
      // Euclid's algorithm on the two vectors leaves the greatest common divisor in the basis.
      while (reduce(row) != 0) {
        swap(row);
      }
      touched.clear(row);
    }
  }

  /** Takes the row's pivot from the working vector as often as it goes, and gives what is left. */
  private long reduce(int row) {
    Pivot pivot = basis[row];
    long times = work[row] / pivot.divisor;
    work[row] %= pivot.divisor;
    for (int i = 0; times != 0 && i < pivot.rows.length; i++) {
      int other = pivot.rows[i];
      work[other] = (work[other] + (modulus - times) * pivot.values[i]) % modulus;
      touched.set(other);
    }
    return work[row];
  }

  private void swap(int row) {
    Pivot old = basis[row];
    var pivot = new Pivot(work[row]);
    work[row] = 0;
    pivot.rows = touched.stream().filter(other -> work[other] != 0).toArray();
    pivot.values = new int[pivot.rows.length];
    for (int i = 0; i < pivot.rows.length; i++) {
      pivot.values[i] = (int) work[pivot.rows[i]];
      work[pivot.rows[i]] = 0;
    }
    basis[row] = pivot;
    work[row] = old.divisor;
    for (int i = 0; i < old.rows.length; i++) {
      work[old.rows[i]] = old.values[i];
      touched.set(old.rows[i]);
    }
  }

  /** Weights of the rows under which each column comes to 0, and the demands do not. */
  private Optional<long[]> weights() {
    Arrays.setAll(work, row -> isExact(row) ? equations.rows().get(row).min() % modulus : 0);
    int stuck = 0;
    while (stuck < basis.length && reduce(stuck) == 0) {
      stuck++;
    }
    if (stuck == basis.length) {
      return Optional.empty();
    }
    long[] weights = new long[basis.length];
    weights[stuck] = modulus / basis[stuck].divisor;
    for (int row = stuck - 1; row >= 0; row--) {
      Pivot pivot = basis[row];
      long rest = 0;
      for (int i = 0; i < pivot.rows.length; i++) {
        rest = (rest + pivot.values[i] * weights[pivot.rows[i]]) % modulus;
      }
      weights[row] = (modulus - rest) % modulus / pivot.divisor;
    }
    return Optional.of(Arrays.copyOf(weights, equations.colours()));
  }

  /**
   * Where the areas agree, taking the same from every weight keeps the argument, and simplifies it.
   */
  private long[] levelled(long[] weights) {
    Map<Long, Integer> uses = new TreeMap<>();
    Arrays.stream(weights).forEach(weight -> uses.merge(weight, 1, Integer::sum));
    long usual = Collections.max(uses.entrySet(), Map.Entry.comparingByValue()).getKey();
    return Arrays.stream(weights).map(weight -> Math.floorMod(weight - usual, modulus)).toArray();
  }

  /** One prime's power is enough, and the least that does makes the plainest argument. */
  private Optional<String> simplest(long[] weights, Weighing weighing) {
    long rest = modulus;
    for (long prime = 2; rest > 1; prime++) {
      long power = 1;
      for (; rest % prime == 0; rest /= prime) {
        power *= prime;
      }
      long common = power;
      for (int colour = 0; colour < weights.length && common > 1; colour++) {
        common = gcd(common, weights[colour]);
      }
      long unit = common;
      for (long divisor = prime; divisor <= power / unit; divisor *= prime) {
        long by = divisor;
        Optional<String> reason =
            weighing.byRemainder(
                Arrays.stream(weights).map(weight -> weight / unit % by).toArray(), by);
        if (reason.isPresent()) {
          return reason;
        }
      }
    }
    return Optional.empty();
  }

  private static long gcd(long one, long other) {
    return BigInteger.valueOf(one).gcd(BigInteger.valueOf(other)).longValue();
  }
}
