package org.soleproof.job;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Threads;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Deadline;

/** One rival of a {@link Heat}, on a thread of its own from the moment it is first let run. */
final class Lane {
  /** A rival that has listed this many, while the first method has none, is the better lister. */
  static final int TRIAL_SOLUTIONS = 32;

  private static final long STACK_BYTES = 64L << 20;

  private final Entrant entrant;
  private final Goal goal;
  private final Run run;
  private final Heat heat;
  private final List<Witness> listed = new ArrayList<>();
  private volatile @Nullable Prover prover;
  private volatile @Nullable Outcome outcome;
  private volatile boolean out;
  private @Nullable Thread thread;
  private boolean going;
  private double seconds;

  Lane(Entrant entrant, Goal asked, Run job, Heat heat) {
    this.entrant = entrant;
    this.heat = heat;
    goal =
        asked.listener().isPresent()
            ? Goal.list(Math.min(asked.max(), TRIAL_SOLUTIONS), listed::add)
            : asked;
    run = job.aside(Math.max(1, job.threads() - 1));
  }

  /** Empty if a rival will not or cannot do the work, which is no fault. */
  static Optional<Outcome> unlessRefused(Deadline.Task<Outcome, Stopped> work) {
    try {
      return Optional.of(work.call());
    } catch (Stopped
        | Cancelled
        | OutOfMemoryError
        | StackOverflowError
        | BadInputException
        | BackendUnavailableException e) {
      return Optional.empty();
    }
  }

  private void work() {
    try {
      outcome = unlessRefused(() -> run.enforce(this::prove)).orElse(null);
      if (outcome != null && outcome.stop().isEmpty()) {
        heat.decidedBy(this);
      }
    } catch (OutOfMemoryError e) {
      // Even the way out of a rival allocates.
    } catch (RuntimeException | Error e) {
      heat.fail(e);
    } finally {
      out = true;
    }
  }

  private Outcome prove() {
    Prover made = entrant.prover().get();
    prover = made;
    return made.prove(goal, run);
  }

  /** Lets it run until further notice, or makes it wait at its next checkpoint. */
  void letRun(boolean go) {
    going = go;
    run.hold(!go);
    if (go && thread == null) {
      thread = new Thread(null, this::work, "soleproof-rival", STACK_BYTES);
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Notes that this much time has gone by since it was last told whether to run. */
  void charge(double interval) {
    seconds += going && !out ? interval : 0;
  }

  /** For how long it has been let run. */
  double seconds() {
    return seconds;
  }

  Entrant entrant() {
    return entrant;
  }

  boolean hasStarted() {
    return thread != null;
  }

  boolean isOut() {
    return out;
  }

  void drop() {
    out = true;
    run.cancel();
  }

  void awaitEnd() {
    if (thread != null) {
      Threads.awaitEnd(thread);
    }
  }

  long leastSolutions() {
    Prover made = prover;
    return made == null ? 0 : made.leastSolutions(run.found());
  }

  Optional<Outcome> outcome() {
    return Optional.ofNullable(outcome);
  }

  /** The prover of a lane that has an outcome. */
  Prover prover() {
    return requireNonNull(prover);
  }

  /** What it has listed in private, once it has ended. */
  List<Witness> listed() {
    return listed;
  }
}
