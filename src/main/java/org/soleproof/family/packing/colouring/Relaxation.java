package org.soleproof.family.packing.colouring;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.LongStream;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * Finds weights that refute a packing by showing that not even fractions of pieces can meet its
 * bounds. It minimises the squared misses by accelerated gradient steps, with restarts. Where they
 * cannot all be 0, the misses at the minimum are such weights (Farkas's lemma).
 */
final class Relaxation {
  private static final int MOST_STEPS = 20_000;
  private static final int FIRST_LOOK = 16;
  private static final long FINEST = 1L << 24;

  /** Being one site short, spread over the whole board, leaves misses far larger than this. */
  private static final double AS_GOOD_AS_MET = 1e-4;

  private final Equations equations;
  private final int[][] columns;
  private final double[] degrees;
  private final double[] misses;
  private final double[] amounts;
  private final double[] ahead;
  private final double[] moves;
  private int run;

  private Relaxation(Equations equations) {
    this.equations = equations;
    columns = equations.columns().stream().map(Ints::toArray).toArray(int[][]::new);
    degrees = new double[equations.rows().size()];
    for (int[] column : columns) {
      for (int row : column) {
        degrees[row]++;
      }
    }
    misses = new double[degrees.length];
    amounts = new double[columns.length];
    ahead = new double[columns.length];
    moves = new double[columns.length];
  }

  static Optional<String> refute(Equations equations, Weighing weighing) {
    var relaxation = new Relaxation(equations);
    double entries = Arrays.stream(relaxation.degrees).sum();
    int look = FIRST_LOOK;
    for (int step = 0;
        step < MOST_STEPS && relaxation.measure() * entries > AS_GOOD_AS_MET;
        step++) {
      Deadline.checkpoint();
      if (step == look) {
        look += look / 2;
        if (weighing.byBound(relaxation.rounded(0, FINEST)).isPresent()) {
          return relaxation.simplest(weighing);
        }
      }
      relaxation.descend();
    }
    return Optional.empty();
  }

  /** Scaled by the degrees of the rows and columns, a step of length 1 is always safe. */
  private double measure() {
    Arrays.fill(misses, 0);
    for (int column = 0; column < columns.length; column++) {
      for (int row : columns[column]) {
        misses[row] += ahead[column];
      }
    }
    double squares = 0;
    for (int row = 0; row < misses.length; row++) {
      Equations.Range bounds = equations.rows().get(row);
      double miss =
          misses[row]
              - Math.max((double) bounds.min(), Math.min((double) bounds.max(), misses[row]));
      misses[row] = miss / Math.max(1, degrees[row]);
      squares += miss * misses[row];
    }
    return squares;
  }

  private void descend() {
    double uphill = 0;
    for (int column = 0; column < columns.length; column++) {
      double slope = 0;
      for (int row : columns[column]) {
        slope += misses[row];
      }
      double next = Math.max(0, ahead[column] - slope / columns[column].length);
      moves[column] = next - amounts[column];
      uphill += (ahead[column] - next) * moves[column] * columns[column].length;
      amounts[column] = next;
    }
    run = uphill > 0 ? 0 : run + 1;
    double momentum = run / (run + 3.0);
    for (int column = 0; column < columns.length; column++) {
      ahead[column] = amounts[column] + momentum * moves[column];
    }
  }

  /** Small weights, and none below 0, make the plainest argument. */
  private Optional<String> simplest(Weighing weighing) {
    double least = Arrays.stream(misses, 0, equations.colours()).min().orElse(0);
    for (long top : LongStream.iterate(1, n -> n < FINEST, n -> n + 1 + n / 4).toArray()) {
      Optional<String> reason =
          weighing.byBound(rounded(least, top)).or(() -> weighing.byBound(rounded(0, top)));
      if (reason.isPresent()) {
        return reason;
      }
    }
    return weighing.byBound(rounded(0, FINEST));
  }

  /**
   * The colours' misses above {@code zero}, as whole numbers of which the largest is {@code top}.
   */
  private long[] rounded(double zero, long top) {
    double largest =
        Arrays.stream(misses, 0, equations.colours())
            .map(miss -> Math.abs(miss - zero))
            .max()
            .orElse(0);
    long[] weights = new long[equations.colours()];
    for (int colour = 0; colour < weights.length && largest > 0; colour++) {
      long weight = Math.round((misses[colour] - zero) / largest * top);
      weights[colour] = equations.rows().get(colour).min() > 0 ? weight : Math.max(0, weight);
    }
    return weights;
  }
}
