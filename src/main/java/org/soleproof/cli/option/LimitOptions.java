package org.soleproof.cli.option;

import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.job.Settings;
import org.soleproof.stop.Deadline;
import picocli.CommandLine.Option;

/** The options that steer any search. */
public final class LimitOptions {
  @Option(
      names = "--timeout",
      paramLabel = "TIME",
      description = "Limit for all the work on each puzzle, such as 500ms, 30s, 5m or 2h.")
  @Nullable String timeout;

  @Option(names = "--threads", paramLabel = "N", description = "Default: all cores.")
  public int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "May change what is shown or designed, but no verdict or count.")
  long seed = 1;

  /** The default options with these limits. Throws if one is out of range. */
  public Settings settings() {
    Settings settings = Settings.defaults().withThreads(threads).withSeed(seed);
    return timeout == null ? settings : settings.withTimeout(Durations.parse(timeout));
  }

  /** Starts the clock for all the work on one puzzle. */
  public Deadline newDeadline() {
    return Deadline.fresh(time());
  }

  /** Starts a job that is not one of the public API's. It ends no later than its puzzle's time. */
  public Run newRun() {
    return new Run(threads, seed, time());
  }

  private Optional<Duration> time() {
    return Optional.ofNullable(timeout).map(Durations::parse);
  }
}
