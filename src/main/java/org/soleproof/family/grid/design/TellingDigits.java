package org.soleproof.family.grid.design;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.RunSums;
import org.soleproof.geometry.Site;
import org.soleproof.stop.Deadline;

/**
 * Digits for runs that cross, chosen so that the two sums of a cell leave it few candidates. Random
 * digits would leave nearly all.
 */
public final class TellingDigits {
  private static final int LARGEST = 9;
  private static final int STEPS_PER_CELL = 3000;

  /** By the length and the sum of a run, the digits that it can have, as bits. */
  private final int[][] candidates = new int[LARGEST + 1][RunSums.LARGEST + 1];

  private final int[][] runs;
  private final int[][] runsOf;
  private final int[] digits;
  private final int[] sums;

  private TellingDigits(List<Site> cells, List<List<Site>> crossing) {
    for (int set = 0; set < 1 << LARGEST; set++) {
      int bits = set;
      candidates[Integer.bitCount(set)][
              IntStream.rangeClosed(1, LARGEST)
                  .filter(digit -> (bits >> (digit - 1) & 1) == 1)
                  .sum()] |=
          set;
    }
    runs =
        crossing.stream()
            .map(
                run ->
                    run.stream().mapToInt(cell -> Collections.binarySearch(cells, cell)).toArray())
            .toArray(int[][]::new);
    runsOf = new int[cells.size()][2];
    int[] met = new int[cells.size()];
    for (int run = 0; run < runs.length; run++) {
      for (int cell : runs[run]) {
        runsOf[cell][met[cell]++] = run;
      }
    }
    digits = new int[cells.size()];
    sums = new int[runs.length];
  }

  /** Improves digits by annealing. Each marked cell must be in two runs, whose digits differ. */
  public static Map<Site, Integer> from(Filling start, List<List<Site>> runs, Random random) {
    List<Site> cells = List.copyOf(start.marks().keySet());
    var state = new TellingDigits(cells, runs);
    for (int cell = 0; cell < cells.size(); cell++) {
      state.set(cell, start.at(cells.get(cell)));
    }
    for (int round = 0; round < STEPS_PER_CELL; round++) {
      Deadline.checkpoint();
      for (int cell = 0; cell < cells.size(); cell++) {
        state.offer(
            cell,
            1 + random.nextInt(LARGEST),
            -Math.log(random.nextDouble()) * 2 * (STEPS_PER_CELL - round) / STEPS_PER_CELL);
      }
    }
    return IntStream.range(0, cells.size())
        .boxed()
        .collect(Collectors.toMap(cells::get, cell -> state.digits[cell]));
  }

  private void set(int cell, int digit) {
    for (int run : runsOf[cell]) {
      sums[run] += digit - digits[cell];
    }
    digits[cell] = digit;
  }

  private void offer(int cell, int digit, double slack) {
    for (int run : runsOf[cell]) {
      for (int other : runs[run]) {
        if (digits[other] == digit) {
          return;
        }
      }
    }
    int old = digits[cell];
    int before = candidatesNear(cell);
    set(cell, digit);
    if (candidatesNear(cell) > before + slack) {
      set(cell, old);
    }
  }

  private int candidatesNear(int cell) {
    int count = 0;
    for (int run : runsOf[cell]) {
      for (int other : runs[run]) {
        count += Integer.bitCount(allowed(runsOf[other][0]) & allowed(runsOf[other][1]));
      }
    }
    return count;
  }

  private int allowed(int run) {
    return candidates[runs[run].length][sums[run]];
  }
}
