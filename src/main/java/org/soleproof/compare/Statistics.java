package org.soleproof.compare;

import java.util.Comparator;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.apache.commons.math3.random.Well19937c;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Tests and intervals over puzzles. Seeds have been reduced to one value a puzzle before, as they
 * are not independent.
 */
final class Statistics {
  static final double LEVEL = 0.05;

  /** Times closer than both of these are a tie: the first is a ratio, the second in seconds. */
  static final double LEAST_RATIO = 1.1;

  static final double LEAST_GAP = 0.05;
  private static final int RESAMPLES = 10_000;

  private Statistics() {}

  /** On how many puzzles the first is faster by more than a tie. */
  static int wins(double[] first, double[] second) {
    return (int)
        IntStream.range(0, first.length)
            .filter(i -> second[i] > LEAST_RATIO * first[i] && second[i] - first[i] > LEAST_GAP)
            .count();
  }

  /** The exact two-sided sign test, which time-outs do not distort as they do tests on ranks. */
  static double signTest(int wins, int losses) {
    return wins + losses == 0
        ? 1
        : Math.min(
            1,
            2
                * new BinomialDistribution(wins + losses, 0.5)
                    .cumulativeProbability(Math.min(wins, losses)));
  }

  /** Holm's correction for making all these tests. */
  static double[] holm(double[] p) {
    double[] corrected = new double[p.length];
    double floor = 0;
    int left = p.length;
    for (int index :
        IntStream.range(0, p.length)
            .boxed()
            .sorted(Comparator.comparingDouble(i -> p[i]))
            .toList()) {
      floor = Math.max(floor, Math.min(1, p[index] * left--));
      corrected[index] = floor;
    }
    return corrected;
  }

  /** The mean, with its percentile bootstrap interval at the {@link #LEVEL}. The seed is fixed. */
  static ComparisonSummary.Bracketed mean(double[] values) {
    var random = new Well19937c(1);
    double[] means = new double[RESAMPLES];
    for (int i = 0; i < RESAMPLES; i++) {
      for (int drawn = 0; drawn < values.length; drawn++) {
        means[i] += values[random.nextInt(values.length)] / values.length;
      }
    }
    return new ComparisonSummary.Bracketed(
        StatUtils.mean(values),
        StatUtils.percentile(means, 100 * LEVEL / 2),
        StatUtils.percentile(means, 100 - 100 * LEVEL / 2));
  }
}
