package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Optional;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Saturating;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.result.Evidence;
import org.soleproof.stop.Cancelled;

/** Counts or lists a model's solutions, with symmetric ones as one. */
final class Counter {
  private Counter() {}

  /** Counts without listing where nobody listens and the backend can. */
  static Outcome count(Subject subject, Backend backend, Goal goal, Run run) {
    var evidence = new Evidence.Searched(backend.name());
    Reduction reduction = subject.reduction();
    var lister = new OrbitLister(subject, goal, run);
    Stopped stop;
    try (Session session = backend.open(subject.model(), run)) {
      Optional<Tally> quick = Optional.empty();
      if (goal.listener().isEmpty()) {
        run.stopAtFound(
            goal.max() == Long.MAX_VALUE
                ? goal.max()
                : Saturating.sum(
                    Saturating.product(reduction.orbitsFor(goal.max()) - 1, subject.groupOrder()),
                    1));
        quick = session.count();
      }
      Tally all = reduction.applyTo(quick.isPresent() ? quick.get() : lister.list(session));
      return Outcome.counted(all, Optional.empty(), goal, evidence);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = Stopped.of(e);
    }
    Tally soFar =
        reduction.applyTo(
            new Tally(
                BigInteger.valueOf(Math.max(lister.orbits(), subject.leastOrbits(run.found()))),
                BigInteger.valueOf(run.found())));
    return Outcome.counted(
        goal.listener().isPresent()
            ? new Tally(BigInteger.valueOf(lister.passed()), soFar.raw())
            : soFar,
        Optional.of(stop),
        goal,
        evidence);
  }
}
