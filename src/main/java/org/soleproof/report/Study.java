package org.soleproof.report;

import java.time.Duration;
import java.util.function.Function;
import org.soleproof.advice.Advice;
import org.soleproof.job.Instance;
import org.soleproof.job.Settings;
import org.soleproof.result.Verdict;

/**
 * All that was found out about one design.
 *
 * @param command one that repeats the check
 */
public record Study(
    Instance design,
    Settings settings,
    Advice advice,
    String command,
    Duration checking,
    Duration advising) {
  /** Checks a design and then asks for advice on the verdict, timing each. */
  public static Study of(
      Instance design, Settings settings, String command, Function<Verdict, Advice> adviser) {
    long start = System.nanoTime();
    Verdict verdict = design.check(settings).verdict();
    long checked = System.nanoTime();
    Advice advice = adviser.apply(verdict);
    return new Study(
        design,
        settings,
        advice,
        command,
        Duration.ofNanos(checked - start),
        Duration.ofNanos(System.nanoTime() - checked));
  }

  public Verdict verdict() {
    return advice.verdict();
  }
}
