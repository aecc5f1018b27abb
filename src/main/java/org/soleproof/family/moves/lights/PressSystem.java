package org.soleproof.family.moves.lights;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/**
 * All solutions of the linear system, from its Howell form, which needs no prime modulus. A row has
 * what some presses do to the lights, and then those presses. Rows that do nothing to the lights
 * are the <em>quiet patterns</em>.
 */
final class PressSystem {
  private final int modulus;
  private final int lights;

  /**
   * By column, the row that begins there. Its first entry divides the modulus. Null stands for the
   * modulus alone.
   */
  private final int[][] rows;

  private final List<int[]> quiet = new ArrayList<>();
  private final List<Integer> orders = new ArrayList<>();
  private final Optional<int[]> solution;

  PressSystem(Lights puzzle, Run run) throws Stopped {
    modulus = puzzle.modulus();
    lights = puzzle.start().size();
    rows = new int[lights + puzzle.buttons().size()][];
    for (int button = 0; button < puzzle.buttons().size(); button++) {
      run.checkpoint();
      int[] row = new int[rows.length];
      puzzle.buttons().get(button).forEach(light -> row[light] = (row[light] + 1) % modulus);
      row[lights + button] = 1;
      insert(row);
    }
    for (int column = lights; column < rows.length; column++) {
      if (rows[column] != null) {
        quiet.add(Arrays.copyOfRange(rows[column], lights, rows.length));
        orders.add(modulus / rows[column][column]);
      }
    }
    solution = solve(puzzle.start());
  }

  /** Euclid's algorithm on whole rows leaves the divisor in the form, and goes on with the rest. */
  private void insert(int[] added) {
    int[] row = added;
    for (int column = 0; column < row.length; column++) {
      if (row[column] == 0) {
        continue;
      }
      int[] pivot = rows[column];
      if (pivot == null) {
        pivot = new int[row.length];
        pivot[column] = modulus;
      }
      while (reduce(row, pivot, column) != 0) {
        int[] smaller = row;
        row = pivot;
        pivot = smaller;
      }
      rows[column] = pivot;
    }
  }

  /** Takes the pivot from a row as often as it goes in this column, and gives the remainder. */
  private int reduce(int[] row, int[] pivot, int column) {
    int times = row[column] / pivot[column];
    row[column] %= pivot[column];
    for (int i = column + 1; times > 0 && i < row.length; i++) {
      if (pivot[i] != 0) {
        row[i] = (row[i] + times * (modulus - pivot[i])) % modulus;
      }
    }
    return row[column];
  }

  private Optional<int[]> solve(List<Integer> start) {
    int[] state = new int[rows.length];
    Arrays.setAll(state, i -> i < lights ? start.get(i) : 0);
    for (int light = 0; light < lights; light++) {
      if (state[light] != 0 && (rows[light] == null || reduce(state, rows[light], light) != 0)) {
        return Optional.empty();
      }
    }
    return Optional.of(Arrays.copyOfRange(state, lights, state.length));
  }

  BigInteger count() {
    return solution.isEmpty()
        ? BigInteger.ZERO
        : orders.stream().map(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);
  }

  /** Gives each solution once, in one array, until the receiver has had enough. */
  void forEach(Run run, Predicate<int[]> receiver) throws Stopped {
    if (solution.isEmpty()) {
      return;
    }
    int[] presses = solution.get().clone();
    int[] digits = new int[quiet.size()];
    while (receiver.test(presses)) {
      run.checkpoint();
      int digit = 0;
      for (; digit < digits.length && digits[digit] == orders.get(digit) - 1; digit++) {
        add(presses, quiet.get(digit), modulus - digits[digit]);
        digits[digit] = 0;
      }
      if (digit == digits.length) {
        return;
      }
      digits[digit]++;
      add(presses, quiet.get(digit), 1);
    }
  }

  private void add(int[] presses, int[] pattern, int times) {
    for (int i = 0; i < presses.length; i++) {
      if (pattern[i] != 0) {
        presses[i] = (presses[i] + times * pattern[i]) % modulus;
      }
    }
  }
}
