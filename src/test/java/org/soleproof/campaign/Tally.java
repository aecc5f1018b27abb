package org.soleproof.campaign;

import java.util.Locale;
import java.util.stream.LongStream;

/** What one family's designs came to. */
final class Tally {
  static final String HEADING =
      """
      | Family | Designs | No solution | One | Several | Failures | ms each |
      |---|---|---|---|---|---|---|""";

  private final long[] bySolutions = new long[3];
  private long failures;
  private long nanos;

  synchronized void add(Trial.Result result, long cpuNanos) {
    bySolutions[(int) Math.min(2, result.solutions())]++;
    failures += result.failure().isPresent() ? 1 : 0;
    nanos += cpuNanos;
  }

  synchronized long failures() {
    return failures;
  }

  /** The percentage of designs with no solution (0), one (1) or several (2). */
  synchronized long share(int solutions) {
    return Math.round(100.0 * bySolutions[solutions] / designs());
  }

  synchronized String row(String family) {
    return String.format(
        Locale.ROOT,
        "| %s | %,d | %d%% | %d%% | %d%% | %d | %.2f |",
        family,
        designs(),
        share(0),
        share(1),
        share(2),
        failures,
        nanos / 1e6 / designs());
  }

  private long designs() {
    return LongStream.of(bySolutions).sum();
  }
}
