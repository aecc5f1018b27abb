package org.soleproof.job;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.stop.Cause;

/**
 * Runs one method on the calling thread and, if that takes long, others beside it. The first to
 * decide wins. All have ended when the answer is returned.
 *
 * <p>A listing comes from one method alone, since two may show different images of a solution. Once
 * the first method has shown anything it has won. A rival lists a few solutions in private, and if
 * it gets that far sooner it takes over.
 */
final class Race implements Prover {
  private final Prover first;
  private final List<Entrant> entrants;
  private final boolean specialist;
  private volatile Prover running;
  private volatile @Nullable Heat latest;

  Race(Prover first, List<Entrant> entrants) {
    this(first, false, entrants);
  }

  /**
   * The entrants must be in the order of their delays.
   *
   * @param specialist whether the first method is a backend that was made for this kind of model
   */
  Race(Prover first, boolean specialist, List<Entrant> entrants) {
    this.specialist = specialist;
    this.first = first;
    this.entrants = List.copyOf(entrants);
    running = first;
  }

  @Override
  public long leastSolutions(long found) {
    Heat heat = latest;
    return Math.max(running.leastSolutions(found), heat == null ? 0 : heat.leastSolutions());
  }

  @Override
  public Outcome prove(Goal goal, Run run) {
    var heat = new Heat(entrants, specialist, goal, run);
    running = first;
    latest = goal.listener().isEmpty() ? heat : null;
    Outcome own = heat.run(first);
    if (own.stop().isEmpty() || heat.firstHasShown()) {
      return own;
    }
    Optional<Lane> winner = heat.winner();
    if (winner.isPresent()) {
      return takeOver(winner.get(), goal, run);
    }
    Stopped stop = own.stop().get();
    if (stop.why() == Cause.MEMORY && heat.hadRivals()) {
      // The heap is shared, so the fault may have been a rival's.
      var again = Heat.alone(goal, run);
      own = again.run(first);
      if (again.firstHasShown()) {
        return own;
      }
    }
    if (hasFailed(own) && (goal.deciding() || own.tally().orbits().signum() == 0)) {
      return standIn(own, goal, run);
    }
    return goal.listener().isEmpty() ? heat.furthest(own) : own;
  }

  private Outcome takeOver(Lane winner, Goal goal, Run run) {
    Outcome trial = winner.outcome().orElseThrow();
    if (goal.listener().isEmpty()) {
      return trial;
    }
    if (trial.complete() || goal.max() <= Lane.TRIAL_SOLUTIONS) {
      winner.listed().forEach(goal.listener().get());
      return trial;
    }
    running = winner.prover();
    run.restart();
    return running.prove(goal, run);
  }

  /**
   * The first method has failed with time to spare, so each rival has the job to itself in turn.
   */
  private Outcome standIn(Outcome failed, Goal goal, Run run) {
    for (Entrant entrant : entrants) {
      if (entrant.role() == Entrant.Role.SURVEY) {
        continue;
      }
      var alone = Heat.alone(goal, run);
      Optional<Outcome> outcome =
          Lane.unlessRefused(
              () -> {
                running = entrant.prover().get();
                return alone.run(running);
              });
      if (outcome.isPresent() && (outcome.get().stop().isEmpty() || alone.firstHasShown())) {
        Heat.requireAgreement(List.of(failed, outcome.get()));
        return outcome.get();
      }
    }
    return run.stopRequest()
        .filter(stop -> stop.why() != Cause.ENOUGH)
        .map(failed::withdrawn)
        .orElse(failed);
  }

  private static boolean hasFailed(Outcome outcome) {
    return outcome
        .stop()
        .filter(stop -> stop.why() == Cause.MEMORY || stop.why() == Cause.GAVE_UP)
        .isPresent();
  }
}
