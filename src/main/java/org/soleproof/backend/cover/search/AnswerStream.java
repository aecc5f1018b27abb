package org.soleproof.backend.cover.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;

/**
 * The answers of one search, found ahead by a work queue and handed out in the order of their
 * branches, so that the number of threads does not change which come first.
 */
public final class AnswerStream implements AutoCloseable, WorkQueue.Job {
  private static final int BUFFERED_PER_BRANCH = 256;
  private static final long POLL_MILLIS = 10;
  private static final long GATHERING_NANOS = 50_000;

  public record Weighted(Answer answer, long weight) {}

  /** Told from an answer by its weight. */
  private static final Weighted END_OF_BRANCH = new Weighted(new Answer(Ints.EMPTY), 0);

  private final WorkQueue<?> workQueue;
  private final long weight;

  private final List<BlockingQueue<Weighted>> buffers = new ArrayList<>();

  private final Queue<Weighted> drained = new ArrayDeque<>();
  private int current;

  private AnswerStream(WorkQueue<?> workQueue, long weight) {
    this.workQueue = workQueue;
    this.weight = weight;
    for (int branch = 0; branch < workQueue.branchCount(); branch++) {
      buffers.add(new LinkedBlockingQueue<>(BUFFERED_PER_BRANCH));
    }
  }

  public static AnswerStream start(CoverSearch<?> search, WorkQueue.Share share, Run run)
      throws Stopped {
    var stream = new AnswerStream(new WorkQueue<>(search, share, run), share.weight());
    stream.workQueue.start(stream);
    return stream;
  }

  /** The next answer, or empty once every branch has been walked to its end. */
  public Optional<Weighted> next() throws Stopped {
    try {
      while (current < buffers.size()) {
        workQueue.checkpoint();
        Weighted entry = poll(buffers.get(current));
        if (entry != null && entry.weight() > 0) {
          return Optional.of(entry);
        }
        current += entry == null ? 0 : 1;
      }
      return Optional.empty();
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  /** Takes answers in batches, because waking a thread for each costs more than finding it. */
  private @Nullable Weighted poll(BlockingQueue<Weighted> buffer) throws InterruptedException {
    if (drained.isEmpty() && buffer.drainTo(drained) == 0) {
      LockSupport.parkNanos(GATHERING_NANOS);
      return buffer.poll(POLL_MILLIS, TimeUnit.MILLISECONDS);
    }
    return drained.poll();
  }

  @Override
  public SolutionSink findingsFor(int branch) {
    return new SolutionSink() {
      @Override
      public boolean wantsAnswers() {
        return true;
      }

      @Override
      void answer(Answer answer, long ownWeight) throws Stopped {
        put(branch, new Weighted(answer, weight * ownWeight));
      }

      @Override
      void report(long solutions) throws Stopped {
        workQueue.checkpoint();
      }
    };
  }

  @Override
  public void finished(int branch) throws Stopped {
    put(branch, END_OF_BRANCH);
  }

  private void put(int branch, Weighted entry) throws Stopped {
    try {
      while (!buffers.get(branch).offer(entry, POLL_MILLIS, TimeUnit.MILLISECONDS)) {
        workQueue.checkpoint();
      }
    } catch (InterruptedException e) {
      throw interrupted();
    }
  }

  private static Stopped interrupted() {
    Thread.currentThread().interrupt();
    return Stopped.interrupted();
  }

  @Override
  public void close() {
    workQueue.close();
  }
}
