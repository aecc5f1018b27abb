package org.soleproof.backend.cover.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.soleproof.backend.FirstFailure;
import org.soleproof.backend.Run;
import org.soleproof.backend.Saturating;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Threads;
import org.soleproof.model.Answer;
import org.soleproof.stop.Cause;

/** The threads that walk the branches of one search. */
public final class WorkQueue<B> implements AutoCloseable {
  /** Searches recurse once for each place. Only the pages that are touched take memory. */
  private static final long STACK_BYTES = 256L << 20;

  /**
   * What a search means for the progress of the whole job: it is part {@code index} of {@code
   * parts}, and each of its solutions stands for {@code weight}.
   */
  public record Share(long weight, int index, int parts) {
    public static final Share UNREPORTED = new Share(0, 0, 0);
  }

  /** What is done with each branch. */
  interface Job {
    SolutionSink findingsFor(int branch);

    default void finished(int branch) throws Stopped {}
  }

  private final CoverSearch<B> search;
  private final List<B> branches;
  private final Share share;
  private final Run run;
  private final List<Thread> threads = new ArrayList<>();
  private final AtomicInteger claimed = new AtomicInteger();
  private final AtomicInteger finished = new AtomicInteger();
  private final FirstFailure failure = new FirstFailure();

  WorkQueue(CoverSearch<B> search, Share share, Run run) throws Stopped {
    this.search = search;
    this.share = share;
    this.run = run;
    branches = split(search, run);
    // Random order makes the finished branches a fair sample. The first is the most promising.
    if (!branches.isEmpty()) {
      Collections.shuffle(branches.subList(1, branches.size()), new Random(run.seed()));
    }
  }

  private static <B> List<B> split(CoverSearch<B> search, Run run) throws Stopped {
    CoverSearch.Walker<B> walker = search.newWalker();
    List<B> level = new ArrayList<>(search.roots());
    int wanted = search.branchesWanted();
    int splitsLeft = wanted;
    for (boolean grew = true; grew; ) {
      grew = false;
      List<B> next = new ArrayList<>();
      for (int i = 0; i < level.size(); i++) {
        run.checkpoint();
        boolean worthwhile = splitsLeft > 0 && next.size() + level.size() - i < wanted;
        Optional<List<B>> smaller = worthwhile ? walker.split(level.get(i)) : Optional.empty();
        next.addAll(smaller.orElse(List.of(level.get(i))));
        grew |= smaller.isPresent();
        splitsLeft -= smaller.isPresent() ? 1 : 0;
      }
      level = next;
    }
    return level;
  }

  /** Counts the solutions of a search. It ends early if they are {@link Long#MAX_VALUE} or more. */
  public static <B> long count(CoverSearch<B> search, Share share, Run run) throws Stopped {
    var total = new AtomicLong();
    try (var workQueue = new WorkQueue<>(search, share, run)) {
      workQueue.start(branch -> workQueue.new Counting(total));
      workQueue.threads.forEach(Threads::awaitEnd);
      if (total.get() < Long.MAX_VALUE) {
        workQueue.failure.rethrow();
      }
    }
    return total.get();
  }

  int branchCount() {
    return branches.size();
  }

  void start(Job job) {
    for (int i = 0; i < Math.min(run.threads(), branches.size()); i++) {
      var thread = new Thread(null, () -> work(job), "soleproof-cover-" + i, STACK_BYTES);
      thread.setDaemon(true);
      threads.add(thread);
      thread.start();
    }
  }

  private void work(Job job) {
    try {
      CoverSearch.Walker<B> walker = search.newWalker();
      for (int branch = claimed.getAndIncrement();
          branch < branches.size();
          branch = claimed.getAndIncrement()) {
        SolutionSink sink = job.findingsFor(branch);
        walker.walk(branches.get(branch), sink);
        sink.flush();
        job.finished(branch);
        reportProgress(finished.incrementAndGet());
      }
    } catch (Stopped | RuntimeException | Error e) {
      failure.record(e);
    }
  }

  private void reportProgress(int done) {
    if (share.parts() == 1) {
      run.reportDone(done, branches.size());
    } else if (share.parts() > 1) {
      run.reportDone(share.index() + (double) done / branches.size(), share.parts());
    }
  }

  /** Throws if the job must stop or one of the threads has failed. */
  void checkpoint() throws Stopped {
    if (failure.happened()) {
      failure.rethrow();
    }
    run.checkpoint();
  }

  @Override
  public void close() {
    failure.record(Stopped.interrupted());
    threads.forEach(Threads::awaitEnd);
  }

  private final class Counting extends SolutionSink {
    private final AtomicLong total;

    Counting(AtomicLong total) {
      this.total = total;
    }

    @Override
    public boolean wantsAnswers() {
      return false;
    }

    @Override
    void answer(Answer answer, long weight) {
      solutions(weight);
    }

    @Override
    void report(long solutions) throws Stopped {
      if (solutions > 0) {
        run.addCounted(Saturating.product(solutions, share.weight()));
        if (total.accumulateAndGet(solutions, Saturating::sum) == Long.MAX_VALUE) {
          throw new Stopped(Cause.ENOUGH);
        }
      }
      checkpoint();
    }
  }
}
