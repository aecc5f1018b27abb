package org.soleproof.job;

import java.time.Duration;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.proof.Estimator;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Subject;
import org.soleproof.result.Evidence;
import org.soleproof.stop.Cause;

/**
 * Makes random descents beside a count as its time runs out, and adds their estimate if it does.
 */
final class EstimatingProver implements Prover {
  /** The descents have the last third of the time, up to this. */
  private static final Duration LONGEST = Duration.ofSeconds(20);

  private static final Duration AFTERWARDS = Duration.ofSeconds(1);

  private final Prover counter;
  private final Supplier<Subject> subject;
  private volatile @Nullable Estimator estimator;

  EstimatingProver(Prover counter, Supplier<Subject> subject) {
    this.counter = counter;
    this.subject = subject;
  }

  @Override
  public long leastSolutions(long found) {
    return counter.leastSolutions(found);
  }

  @Override
  public Outcome prove(Goal goal, Run run) {
    Outcome outcome = (run.hasTimeLimit() ? withSurvey(run.timeLeft()) : counter).prove(goal, run);
    if (outcome.stop().isEmpty()) {
      return outcome;
    }
    Cause why = outcome.stop().get().why();
    if (why == Cause.ENOUGH) {
      surveyAfterwards(run);
    }
    Estimator gathered = estimator;
    return gathered != null && (why == Cause.TIME || why == Cause.ENOUGH)
        ? outcome.estimated(gathered.estimate(outcome.tally()))
        : outcome;
  }

  private Prover withSurvey(Duration left) {
    Duration delay = left.minus(Collections.min(List.of(left.dividedBy(3), LONGEST)));
    var survey = new Entrant(Entrant.Role.SURVEY, delay, () -> (unused, own) -> survey(own));
    return new Race(counter, List.of(survey));
  }

  /** For a count that was too large to hold, which shows long before any time limit. */
  private void surveyAfterwards(Run run) {
    var own = new Run(1, run.seed(), Optional.of(AFTERWARDS));
    Lane.unlessRefused(() -> own.enforce(() -> survey(own)));
  }

  /** Probes until it is stopped, on the fittest backend that can. */
  private Outcome survey(Run run) {
    Subject model = subject.get();
    var gathering = new Estimator(model, run.seed());
    estimator = gathering;
    Comparator<Backend> byFit = Comparator.comparing(backend -> backend.fit(model.model()));
    Stopped stop = new Stopped("no backend makes random descents");
    try {
      for (Backend backend : Backends.all().stream().sorted(byFit.reversed()).toList()) {
        if (backend.fit(model.model()).compareTo(Backend.Fit.GOOD) >= 0) {
          try (Session session = backend.open(model.model(), run)) {
            while (gathering.probe(session)) {
              run.checkpoint();
            }
          }
        }
      }
    } catch (Stopped stopped) {
      stop = stopped;
    }
    return Outcome.undecided(List.of(), stop, new Evidence.Searched(Backends.AUTO));
  }
}
