package org.soleproof.backend.cover.search;

import java.util.Arrays;
import org.soleproof.backend.Saturating;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Ints;

/** Where one thread's walk reports, and learns that it must stop. */
public abstract class SolutionSink {
  private static final int NODES_PER_POLL = 1024;

  private long nodes;
  private long unreported;

  /** Whether each solution must be named. If not, a walk may report many at once. */
  public abstract boolean wantsAnswers();

  /** Called for each solution if {@link #wantsAnswers}. */
  abstract void answer(Answer answer, long weight) throws Stopped;

  /** Passes on the solutions counted since the last call, and throws if the walk must stop. */
  abstract void report(long solutions) throws Stopped;

  /** Counts a node of the search tree, and returns how many there have been. */
  public final long visit() throws Stopped {
    if ((++nodes & (NODES_PER_POLL - 1)) == 0) {
      flush();
    }
    return nodes;
  }

  public final long nodes() {
    return nodes;
  }

  /** The first {@code length} options are a solution, which stands for {@code weight}. */
  public final void solution(int[] options, int length, long weight) throws Stopped {
    if (wantsAnswers()) {
      answer(new Answer(Ints.of(Arrays.copyOf(options, length))), weight);
    } else {
      solutions(weight);
    }
  }

  public final void solutions(long count) {
    unreported = Saturating.sum(unreported, count);
  }

  /** Reports now, as a walk must at a node that takes long. */
  public final void flush() throws Stopped {
    long solutions = unreported;
    unreported = 0;
    report(solutions);
  }
}
