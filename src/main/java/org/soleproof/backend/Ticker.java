package org.soleproof.backend;

import java.time.Duration;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Repeats an action on a thread of its own until it is closed. The thread is made only when the
 * action is first due, since that takes longer than solving a sudoku.
 */
public final class Ticker implements AutoCloseable {
  private static final Timer STARTER = new Timer("soleproof-starter", true);

  private final CountDownLatch closed = new CountDownLatch(1);
  private final Duration period;
  private @Nullable Runnable pending;
  private @Nullable Thread thread;

  public Ticker(Duration period, Runnable action) {
    this(period, period, action);
  }

  /** The action is first due after the delay. */
  public Ticker(Duration delay, Duration period, Runnable action) {
    this.period = period;
    pending = action;
    STARTER.schedule(
        new TimerTask() {
          @Override
          public void run() {
            if (start()) {
              cancel();
            }
          }
        },
        delay.toMillis(),
        period.toMillis());
  }

  /** Returns false if it must be tried again. */
  private synchronized boolean start() {
    Runnable action = pending;
    try {
      if (action != null) {
        var started = new Thread(() -> repeat(action), "soleproof-ticker");
        started.setDaemon(true);
        started.start();
        thread = started;
      }
      return true;
    } catch (OutOfMemoryError e) {
      return false;
    }
  }

  private void repeat(Runnable action) {
    try {
      do {
        action.run();
      } while (!closed.await(period.toMillis(), TimeUnit.MILLISECONDS));
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    } catch (OutOfMemoryError e) {
      // The search will run out too and report it; a trace from this thread would only confuse.
    }
  }

  /** Returns when the action has run for the last time. */
  @Override
  public synchronized void close() {
    pending = null;
    closed.countDown();
    if (thread != null) {
      Threads.awaitEnd(thread);
    }
  }
}
