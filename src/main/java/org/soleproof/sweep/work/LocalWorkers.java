package org.soleproof.sweep.work;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Threads;
import org.soleproof.sweep.SweepPart;

/** Solves parts on this machine's threads. */
public final class LocalWorkers implements Workers {
  @Override
  public void solve(PartSolver solver, List<SweepPart> parts, Run run, Sink sink) throws Stopped {
    var results = new ResultQueue();
    var claimed = new AtomicInteger();
    Runnable work =
        () -> {
          try {
            for (int i = claimed.getAndIncrement();
                i < parts.size();
                i = claimed.getAndIncrement()) {
              results.add(parts.get(i), solver.solve(parts.get(i)));
            }
          } catch (Stopped | RuntimeException | Error e) {
            results.fail(e);
          }
        };
    List<Thread> threads = new ArrayList<>();
    try {
      while (threads.size() < Math.min(run.threads(), parts.size())) {
        var thread = new Thread(work, "soleproof-sweep-" + threads.size());
        thread.setDaemon(true);
        threads.add(thread);
        thread.start();
      }
      results.deliver(parts.size(), run, sink);
    } finally {
      claimed.set(parts.size());
      threads.forEach(Thread::interrupt);
      threads.forEach(Threads::awaitEnd);
    }
  }
}
