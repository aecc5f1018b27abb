package org.soleproof.proof;

import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.Random;
import org.soleproof.backend.Probe;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.model.Answer;
import org.soleproof.result.Estimate;

/**
 * Estimates a count from a backend's {@link Probe}s. A solution counts as one over the size of its
 * orbit, so the mean is the number of orbits.
 */
public final class Estimator {
  /** With fewer hits that carry weight, their spread says too little about the error. */
  private static final double FEWEST_TELLING_HITS = 10;

  private static final double STANDARD_ERRORS = 3;
  private static final int DIGITS = 3;

  private record Interval(
      BigInteger count,
      BigInteger low,
      BigInteger high,
      BigInteger rawCount,
      long probes,
      long hits)
      implements Estimate {}

  private final Subject subject;
  private final Random random;
  private final LogSample orbits = new LogSample();
  private final LogSample raw = new LogSample();
  private long probes;
  private long hits;

  public Estimator(Subject subject, long seed) {
    this.subject = subject;
    random = new Random(seed);
  }

  /** Adds one descent of a session on the subject's model, or says that it makes none. */
  public boolean probe(Session session) throws Stopped {
    Optional<Probe> probe = session.probe(random);
    if (probe.isEmpty()) {
      return false;
    }
    Optional<Answer> answer = probe.get().answer();
    if (answer.isPresent()) {
      subject.checked(answer.get());
      int images = subject.groupOrder() == 1 ? 1 : subject.orbit(answer.get()).size();
      orbits.add(probe.get().logWeight() - Math.log(images));
      raw.add(probe.get().logWeight());
      hits++;
    }
    probes++;
    return true;
  }

  /** Empty if the hits are too few or too uneven, or if more were found than they allow. */
  public Optional<Estimate> estimate(Tally found) {
    if (orbits.effectiveSize() < FEWEST_TELLING_HITS) {
      return Optional.empty();
    }
    double mean = orbits.logMean(probes);
    // Even where all descents agree, one in so many may have been missed.
    double margin = STANDARD_ERRORS * Math.max(orbits.relativeError(probes), 1.0 / probes);
    BigInteger each = subject.reduction().solutions();
    BigInteger high = rounded(mean + margin, each, RoundingMode.UP);
    if (high.compareTo(found.orbits()) < 0) {
      return Optional.empty();
    }
    // Each hit is a solution, so there is at least one.
    BigInteger least = found.orbits().max(BigInteger.ONE);
    BigInteger count = rounded(mean, each, RoundingMode.HALF_UP).max(least);
    return Optional.of(
        new Interval(
            count,
            rounded(mean - margin, each, RoundingMode.DOWN).max(least),
            high,
            rounded(raw.logMean(probes), subject.reduction().raw(), RoundingMode.HALF_UP)
                .max(found.raw())
                .max(count),
            probes,
            hits));
  }

  private static BigInteger rounded(double log, BigInteger factor, RoundingMode mode) {
    return LogSample.exp(log, factor, new MathContext(DIGITS, mode));
  }
}
