package org.soleproof;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Ticker;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Progress;
import org.soleproof.result.Symmetry;
import org.soleproof.stop.Deadline;

/** How to search. Immutable: each {@code with} method returns a changed copy. */
public final class Options {
  private static final int MAX_THREADS = 1024;
  private static final Duration PROGRESS_PERIOD = Duration.ofMillis(250);

  // Set only on a fresh copy, before anyone else sees it.
  private String backend = Backends.AUTO;
  private Optional<String> encoding = Optional.empty();
  private Optional<Symmetry> symmetry = Optional.empty();
  private Optional<Duration> timeout = Optional.empty();
  private int threads = Runtime.getRuntime().availableProcessors();
  private long seed = 1;
  private long max = Long.MAX_VALUE;
  private boolean takeApart;
  private Optional<Consumer<Progress>> listener = Optional.empty();

  private Optional<Path> certificate = Optional.empty();
  private Optional<String> secondBackend = Optional.empty();

  private Options() {}

  /** The best backend and encoding, the family's own symmetry, all cores and no limits. */
  public static Options defaults() {
    return new Options();
  }

  /**
   * Names the backend: {@code auto}, {@code cover}, {@code sat4j}, {@code choco}, {@code cpsat},
   * {@code dimacs:COMMAND} or a plug-in. A command is run, so never take the name from a stranger.
   *
   * @throws BadInputException if there is none of that name
   */
  public Options withBackend(String name) {
    Options copy = copy();
    try {
      copy.backend =
          name.equalsIgnoreCase(Backends.AUTO) ? Backends.AUTO : Backends.named(name).name();
    } catch (BackendUnavailableException e) {
      throw new BadInputException(e.reason(), e);
    }
    return copy;
  }

  /** Names one of {@link Design#encodings()}. */
  public Options withEncoding(String name) {
    Options copy = copy();
    copy.encoding = Optional.of(name.toLowerCase(Locale.ROOT));
    return copy;
  }

  public Options withSymmetry(Symmetry convention) {
    Options copy = copy();
    copy.symmetry = Optional.of(convention);
    return copy;
  }

  /**
   * Limits the time of each call, with its encoding, certificate and cross-check. After that its
   * result is unknown.
   */
  public Options withTimeout(Duration limit) {
    require(!limit.isNegative() && !limit.isZero(), "the time limit must be more than zero");
    Options copy = copy();
    copy.timeout = Optional.of(limit);
    return copy;
  }

  /** Sets the number of threads, which changes no verdict and no count. */
  public Options withThreads(int count) {
    require(
        count >= 1 && count <= MAX_THREADS,
        "the number of threads must be from 1 to " + MAX_THREADS);
    Options copy = copy();
    copy.threads = count;
    return copy;
  }

  /** Sets the seed, which may change the solutions shown but no verdict and no count. */
  public Options withSeed(long value) {
    Options copy = copy();
    copy.seed = value;
    return copy;
  }

  /** Makes counting and listing stop at this many solutions. */
  public Options withMax(long solutions) {
    require(solutions >= 1, "the maximum number of solutions must be 1 or more");
    Options copy = copy();
    copy.max = solutions;
    return copy;
  }

  /** Makes only those assemblies of a packing solutions that come apart by straight slides. */
  public Options withTakeApart() {
    Options copy = copy();
    copy.takeApart = true;
    return copy.provable();
  }

  /** Has the listener told a few times a second, from another thread, how a search is going. */
  public Options withProgress(Consumer<Progress> progress) {
    Options copy = copy();
    copy.listener = Optional.of(progress);
    return copy;
  }

  /**
   * Has a search write a certificate to a folder, which must be new or empty. If the proof cannot
   * be finished, the result is unknown and nothing is left there.
   */
  public Options withCertificate(Path folder) {
    Options copy = copy();
    copy.certificate = Optional.of(folder);
    return copy.provable();
  }

  /**
   * Has a search repeated on a second backend, within the same time limit. If the two disagree, the
   * search throws {@link org.soleproof.result.DisagreementException}; if the second does not
   * finish, the result is unknown.
   */
  public Options withCrossCheck() {
    return withCrossCheck(Backends.AUTO);
  }

  /** The same, with the second backend named as for {@link #withBackend}. */
  public Options withCrossCheck(String name) {
    Options copy = copy();
    copy.secondBackend = Optional.of(withBackend(name).backend);
    return copy.provable();
  }

  Options withoutCertificate() {
    Options copy = copy();
    copy.certificate = Optional.empty();
    return copy;
  }

  Options withoutCrossCheck() {
    Options copy = copy();
    copy.secondBackend = Optional.empty();
    return copy;
  }

  Optional<Path> certificate() {
    return certificate;
  }

  Optional<String> secondBackend() {
    return secondBackend;
  }

  String backend() {
    return backend;
  }

  Optional<String> encoding() {
    return encoding;
  }

  Optional<Symmetry> symmetry() {
    return symmetry;
  }

  boolean takeApart() {
    return takeApart;
  }

  long max() {
    return max;
  }

  /**
   * Starts telling the listener, if there is one. {@code solutions} turns {@link Run#found} into
   * what to tell.
   */
  @Nullable Ticker startTicker(Run run, LongUnaryOperator solutions) {
    return listener
        .map(
            told ->
                new Ticker(
                    PROGRESS_PERIOD,
                    () ->
                        told.accept(
                            new Progress(
                                run.elapsed(),
                                solutions.applyAsLong(run.found()),
                                run.remaining()))))
        .orElse(null);
  }

  /** Starts the clock for several searches. */
  Deadline newDeadline() {
    return Deadline.nested(timeout);
  }

  /** Starts the clock. */
  Run newRun() {
    return new Run(threads, seed, timeout);
  }

  private Options provable() {
    require(
        !takeApart || (certificate.isEmpty() && secondBackend.isEmpty()),
        "certificates and cross-checks cover fit alone, so they cannot go with taking apart");
    return this;
  }

  private Options copy() {
    var copy = new Options();
    copy.backend = backend;
    copy.encoding = encoding;
    copy.symmetry = symmetry;
    copy.timeout = timeout;
    copy.threads = threads;
    copy.seed = seed;
    copy.max = max;
    copy.takeApart = takeApart;
    copy.listener = listener;
    copy.certificate = certificate;
    copy.secondBackend = secondBackend;
    return copy;
  }

  private static void require(boolean condition, String message) {
    if (!condition) {
      throw new BadInputException(message);
    }
  }
}
