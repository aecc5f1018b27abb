package org.soleproof.sweep.work;

import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.soleproof.backend.FirstFailure;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.SweepPart;

/** Carries results and failures from the workers to the one thread that saves them. */
public final class ResultQueue {
  private static final long POLL_MILLIS = 50;

  private final BlockingQueue<Map.Entry<SweepPart, byte[]>> results = new LinkedBlockingQueue<>();
  private final FirstFailure failure = new FirstFailure();

  public void add(SweepPart part, byte[] counts) {
    results.add(Map.entry(part, counts));
  }

  public void fail(Throwable cause) {
    failure.record(cause);
  }

  /** Passes so many results on, or throws when a worker has failed or the run must stop. */
  public void deliver(int expected, Run run, Workers.Sink sink) throws Stopped {
    try {
      for (int delivered = 0; delivered < expected; ) {
        Map.Entry<SweepPart, byte[]> result = results.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
        if (result != null) {
          sink.accept(result.getKey(), result.getValue());
          delivered++;
        }
        if (delivered < expected && results.isEmpty()) {
          failure.rethrow();
        }
        if (delivered < expected) {
          run.checkpoint();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw Stopped.interrupted();
    }
  }
}
