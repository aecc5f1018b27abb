package org.soleproof.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.FirstFailure;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Ticker;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Witness;
import org.soleproof.result.Evidence;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Cause;

/**
 * One running of a {@link Race}: who has won, and the end of all its threads. Nothing is made for
 * the rivals until the first of them is due.
 */
final class Heat {
  private static final Duration TURN = Duration.ofMillis(25);

  private final List<Entrant> entrants;
  private final boolean specialist;
  private final Goal goal;
  private final Run job;
  private final Run first;
  private final FirstFailure fault = new FirstFailure();
  private volatile List<Lane> lanes = List.of();
  private volatile boolean shown;
  private @Nullable Lane winner;
  private @Nullable Marshal marshal;

  Heat(List<Entrant> entrants, boolean specialist, Goal goal, Run job) {
    this.specialist = specialist;
    this.entrants = entrants;
    this.goal = goal;
    this.job = job;
    first = job.part();
  }

  /** A heat for one method alone, which starts the job's count afresh. */
  static Heat alone(Goal goal, Run job) {
    job.restart();
    return new Heat(List.of(), false, goal, job);
  }

  /** The first method's own outcome, once every rival has ended. A rival's fault is thrown. */
  Outcome run(Prover prover) {
    Outcome own;
    Ticker ticker =
        entrants.isEmpty() ? null : new Ticker(entrants.get(0).delay(), TURN, this::nextTurn);
    try (ticker) {
      own = first.enforce(() -> prover.prove(claimingByListing(), first));
    } catch (Stopped stopped) {
      own = Outcome.undecided(List.of(), stopped, new Evidence.Searched("auto"));
    } finally {
      dropAll();
      for (Lane lane : lanes) {
        lane.awaitEnd();
      }
    }
    if (!lanes.isEmpty()) {
      requireNoFault(own);
    }
    return own;
  }

  private Goal claimingByListing() {
    if (goal.listener().isEmpty()) {
      return goal;
    }
    Consumer<Witness> listener = goal.listener().get();
    return Goal.list(
        goal.max(),
        solution -> {
          if (!shown) {
            claimForFirst();
          }
          listener.accept(solution);
        });
  }

  private synchronized void claimForFirst() {
    if (winner != null) {
      throw new Cancelled(Cause.GAVE_UP);
    }
    shown = true;
  }

  synchronized void decidedBy(Lane lane) {
    if (winner == null && !shown) {
      winner = lane;
      first.cancel();
    }
  }

  void fail(Throwable failure) {
    fault.record(failure);
    first.cancel();
  }

  private void nextTurn() {
    try {
      if (marshal == null) {
        lanes = entrants.stream().map(entrant -> new Lane(entrant, goal, job, this)).toList();
        marshal = new Marshal(lanes, first, new Allowance(goal, specialist));
      }
      if (shown) {
        dropAll();
      }
      marshal.nextTurn();
    } catch (OutOfMemoryError e) {
      first.hold(false);
      dropAll();
    } catch (RuntimeException | Error e) {
      fail(e);
    }
  }

  /** Allocates nothing, since memory may have run out. */
  private void dropAll() {
    List<Lane> all = lanes;
    for (int i = 0; i < all.size(); i++) {
      all.get(i).drop();
    }
  }

  private void requireNoFault(Outcome own) {
    try {
      fault.rethrow();
    } catch (Stopped impossible) {
      throw new IllegalStateException("a stop was taken for a fault", impossible);
    }
    List<Outcome> all = new ArrayList<>(List.of(own));
    lanes.forEach(lane -> lane.outcome().ifPresent(all::add));
    requireAgreement(all);
  }

  /** What a loser had found when it was stopped is a free check on the winner. */
  static void requireAgreement(List<Outcome> outcomes) {
    for (Outcome one : outcomes) {
      if (one.stop().isPresent() && one.stop().get().why() == Cause.WRONG_ANSWER) {
        throw new WrongAnswer(one.stop().get().reason());
      }
      for (Outcome other : outcomes) {
        if (one.complete() && other.tally().orbits().compareTo(one.tally().orbits()) > 0) {
          throw new WrongAnswer(
              "in a race, "
                  + other.evidence().backend()
                  + " found more solutions than the "
                  + one.tally().orbits()
                  + " that "
                  + (one.evidence() instanceof Evidence.Argued
                      ? "an argument"
                      : one.evidence().backend())
                  + " allows");
        }
      }
    }
  }

  boolean firstHasShown() {
    return shown;
  }

  synchronized Optional<Lane> winner() {
    return Optional.ofNullable(winner);
  }

  boolean hadRivals() {
    return lanes.stream().anyMatch(Lane::hasStarted);
  }

  /** The most that any rival has found. */
  long leastSolutions() {
    return lanes.stream().mapToLong(Lane::leastSolutions).max().orElse(0);
  }

  /** Where nobody has won: the outcome that has found most, stopped for the first one's reason. */
  Outcome furthest(Outcome own) {
    Outcome best = own;
    for (Lane lane : lanes) {
      Outcome other = lane.outcome().orElse(own);
      if (own.stop().isPresent() && other.tally().orbits().compareTo(best.tally().orbits()) > 0) {
        best = other.withdrawn(own.stop().get());
      }
    }
    return best;
  }
}
