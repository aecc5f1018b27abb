package org.soleproof.stop;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * When work must stop: when its time is up, when the thread that started it is interrupted, or when
 * the work that it is part of must stop.
 *
 * <p>A thread has a current deadline, so that readers and encoders need no parameter for it. They
 * call {@link #checkpoint} in every loop that can be long. It throws only inside {@link #enforce},
 * so what is known can still be shown once the time is up. Never call it from a static initialiser:
 * the class would stay unusable.
 */
public final class Deadline {
  private static final ThreadLocal<@Nullable Binding> SCOPE = new ThreadLocal<>();

  private static final long HELD_POLL_NANOS = 2_000_000;

  private record Binding(Deadline deadline, boolean enforced) {}

  /** Work that gives a result. */
  @FunctionalInterface
  public interface Task<T, E extends Exception> {
    T call() throws E;
  }

  private final Thread owner;
  private final long start = System.nanoTime();
  private final long nanosAllowed;
  private final @Nullable Deadline outer;
  private volatile @Nullable Cause noticed;
  private volatile boolean held;

  private Deadline(Optional<Duration> limit, @Nullable Deadline outer, Thread owner) {
    this.owner = owner;
    nanosAllowed = limit.isPresent() ? TimeUnit.NANOSECONDS.convert(limit.get()) : Long.MAX_VALUE;
    this.outer = outer;
  }

  /** Starts the clock for a job of its own, whatever this thread is doing. */
  public static Deadline fresh(Optional<Duration> limit) {
    return new Deadline(limit, null, Thread.currentThread());
  }

  /** Starts the clock for a part of what this thread is doing, which ends no later than that. */
  public static Deadline nested(Optional<Duration> limit) {
    Binding scope = SCOPE.get();
    return new Deadline(limit, scope == null ? null : scope.deadline(), Thread.currentThread());
  }

  /** The deadline for a part of this work that is held or cancelled by itself, on any thread. */
  public Deadline part() {
    return new Deadline(Optional.empty(), this, owner);
  }

  /** While work is held, every thread that asks whether it must stop waits for the answer. */
  public void hold(boolean waiting) {
    held = waiting;
  }

  /** Makes the deadline pass now, held or not. */
  public void cancel() {
    if (noticed == null) {
      noticed = Cause.GAVE_UP;
    }
  }

  /** Throws {@link Cancelled} if this thread's deadline is enforced and has passed. */
  public static void checkpoint() {
    Binding scope = SCOPE.get();
    if (scope != null && scope.enforced()) {
      Cause cause = scope.deadline().poll();
      if (cause != null) {
        throw new Cancelled(cause);
      }
    }
  }

  /** Whether this thread's deadline has passed, for work that can end early with a rough result. */
  public static boolean hasPassed() {
    Binding scope = SCOPE.get();
    return scope != null && scope.deadline().poll() != null;
  }

  /** Whether any work has yet been told to stop by this thread's deadline. */
  public static boolean hasCutShort() {
    Binding scope = SCOPE.get();
    return scope != null && scope.deadline().noticed != null;
  }

  /** Does work with this as the thread's deadline. Only the jobs that it starts are stopped. */
  public <T, E extends Exception> T around(Task<T, E> task) throws E {
    return within(new Binding(this, false), task);
  }

  /** The same, but every {@link #checkpoint} may throw, so the caller must catch that. */
  public <T, E extends Exception> T enforce(Task<T, E> task) throws E {
    return within(new Binding(this, true), task);
  }

  private static <T, E extends Exception> T within(Binding scope, Task<T, E> task) throws E {
    Binding before = SCOPE.get();
    SCOPE.set(scope);
    try {
      return task.call();
    } finally {
      SCOPE.set(before);
    }
  }

  /** Why the work must stop, if it must. Once present it stays so. Any thread may ask. */
  public Optional<Cause> passed() {
    return Optional.ofNullable(poll());
  }

  private @Nullable Cause poll() {
    Cause cause = look();
    while (cause == null && held) {
      LockSupport.parkNanos(HELD_POLL_NANOS);
      cause = look();
    }
    return cause;
  }

  private @Nullable Cause look() {
    Cause cause = noticed;
    if (cause != null) {
      return cause;
    }
    cause = outer == null ? null : outer.poll();
    if (cause == null && owner.isInterrupted()) {
      cause = Cause.INTERRUPT;
    } else if (cause == null && nanosAllowed < Long.MAX_VALUE && ownNanosLeft() <= 0) {
      cause = Cause.TIME;
    }
    if (cause != null) {
      noticed = cause;
    }
    return cause;
  }

  /** Whether this or an outer deadline has a time limit. */
  public boolean isTimed() {
    return nanosAllowed < Long.MAX_VALUE || (outer != null && outer.isTimed());
  }

  public Duration elapsed() {
    return Duration.ofNanos(System.nanoTime() - start);
  }

  /** The time until this limit or an outer one; zero if it has passed. */
  public Duration timeLeft() {
    return Duration.ofNanos(Math.max(0, nanosLeft()));
  }

  private long nanosLeft() {
    return Math.min(ownNanosLeft(), outer == null ? Long.MAX_VALUE : outer.nanosLeft());
  }

  private long ownNanosLeft() {
    return nanosAllowed - (System.nanoTime() - start);
  }
}
