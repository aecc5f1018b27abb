package org.soleproof.backend;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Cause;
import org.soleproof.stop.Deadline;

/**
 * The limits and the progress of one job, shared by all its threads. The job is to stop when its
 * {@link Deadline} has passed, which lies within that of the thread that created this, or when
 * enough has been found.
 */
public final class Run {
  /** Fewer finished parts than this say too little about the rest. */
  private static final int PARTS_FOR_AN_ESTIMATE = 16;

  private static final class Standing {
    final AtomicLong found = new AtomicLong();
    volatile long enough = Long.MAX_VALUE;
    volatile double fractionDone;
  }

  private final Deadline deadline;
  private final int threads;
  private final long seed;
  private final Standing standing;

  public Run(int threads, long seed, Optional<Duration> timeout) {
    this(threads, seed, Deadline.nested(timeout), new Standing());
  }

  private Run(int threads, long seed, Deadline deadline, Standing standing) {
    this.threads = threads;
    this.seed = seed;
    this.deadline = deadline;
    this.standing = standing;
  }

  /** A part of this job that can be held or cancelled by itself. Its progress is this job's. */
  public Run part() {
    return new Run(threads, seed, deadline.part(), standing);
  }

  /** The same, for a search on so many threads that keeps its progress to itself. */
  public Run aside(int ownThreads) {
    return new Run(ownThreads, seed, deadline.part(), new Standing());
  }

  /** See {@link Deadline#hold}. */
  public void hold(boolean waiting) {
    deadline.hold(waiting);
  }

  public void cancel() {
    deadline.cancel();
  }

  /**
   * Does work under this job's deadline, readers and encoders included.
   *
   * @throws Stopped also if that passes at one of their checkpoints, or memory runs out
   */
  public <T> T enforce(Deadline.Task<T, Stopped> task) throws Stopped {
    try {
      return deadline.enforce(task);
    } catch (Cancelled | OutOfMemoryError e) {
      throw Stopped.of(e);
    }
  }

  public int threads() {
    return threads;
  }

  public long seed() {
    return seed;
  }

  public Duration elapsed() {
    return deadline.elapsed();
  }

  public boolean hasTimeLimit() {
    return deadline.isTimed();
  }

  /** The time until the limit; zero if it has passed. */
  public Duration timeLeft() {
    return deadline.timeLeft();
  }

  /**
   * Why the job must stop, if it must. Once present it stays so. Cheap enough for every
   * millisecond.
   */
  public Optional<Stopped> stopRequest() {
    Optional<Cause> passed = deadline.passed();
    if (passed.isPresent()) {
      return Optional.of(new Stopped(passed.get()));
    }
    if (standing.found.get() >= standing.enough) {
      return Optional.of(
          new Stopped(
              Cause.ENOUGH,
              "the limit on counting, " + standing.enough + " solutions, was reached"));
    }
    return Optional.empty();
  }

  /** Throws if the job must stop. */
  public void checkpoint() throws Stopped {
    Optional<Stopped> request = stopRequest();
    if (request.isPresent()) {
      throw request.get();
    }
  }

  /** What to throw after a solver has given up, whether or not it was asked to. */
  public Stopped gaveUp(String solver) {
    return stopRequest().orElse(new Stopped(solver + " gave up"));
  }

  /** Notes further solutions, with symmetric ones counted apart. */
  public void addFound(long solutions) {
    standing.found.accumulateAndGet(solutions, Saturating::sum);
  }

  /** The same for a search that counts many at once, and so need not stop where a long does. */
  public void addCounted(long solutions) {
    long most = wantsAll() ? Long.MAX_VALUE - 1 : Long.MAX_VALUE;
    standing.found.accumulateAndGet(
        solutions, (found, more) -> Math.min(most, Saturating.sum(found, more)));
  }

  public long found() {
    return standing.found.get();
  }

  /** Whether no number of solutions is enough to stop at. */
  public boolean wantsAll() {
    return standing.enough == Long.MAX_VALUE;
  }

  /** Forgets what has been found, for a second search under the same deadline. */
  public void restart() {
    standing.found.set(0);
    standing.enough = Long.MAX_VALUE;
    standing.fractionDone = 0;
  }

  /** Asks the job to stop when {@link #found} has come this far. */
  public void stopAtFound(long solutions) {
    standing.enough = solutions;
  }

  /**
   * Notes how much of the search is done. The parts must be taken in random order, so that those
   * done are a fair sample of the rest.
   */
  public void reportDone(double parts, double ofParts) {
    standing.fractionDone =
        parts < Math.min(PARTS_FOR_AN_ESTIMATE, ofParts / 4) ? 0 : parts / ofParts;
  }

  /** How much of the search is done, or 0 if a backend has reported too little to tell. */
  public double fractionDone() {
    return standing.fractionDone;
  }

  /** The time still needed at the rate so far, if a backend has reported enough to tell. */
  public Optional<Duration> remaining() {
    double done = standing.fractionDone;
    return done > 0 && done < 1
        ? Optional.of(Duration.ofMillis((long) (elapsed().toMillis() * (1 - done) / done)))
        : Optional.empty();
  }
}
