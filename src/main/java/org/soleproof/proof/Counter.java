package org.soleproof.proof;

import java.math.BigInteger;
import java.util.Optional;
import java.util.function.Consumer;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Saturating;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Solution;
import org.soleproof.stop.Cancelled;

/** Counts or lists a model's solutions, with symmetric ones as one. */
final class Counter {
  private Counter() {}

  /** Counts up to {@code max}, without listing where there is no consumer and the backend can. */
  static Count count(
      Subject subject, Backend backend, Run run, long max, Optional<Consumer<Solution>> consumer) {
    var evidence = new Evidence.Searched(backend.name());
    Reduction reduction = subject.reduction();
    var lister = new OrbitLister(subject, run, max, consumer);
    Stopped stop;
    try (Session session = backend.open(subject.model(), run)) {
      Optional<Tally> quick = Optional.empty();
      if (consumer.isEmpty()) {
        run.stopAtFound(
            Saturating.sum(
                Saturating.product(reduction.orbitsFor(max) - 1, subject.groupOrder()), 1));
        quick = session.count();
      }
      return Counts.finished(
          reduction.applyTo(quick.isPresent() ? quick.get() : lister.list(session)),
          max,
          subject.rules(),
          evidence);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = run.endedBy(e);
    }
    Tally soFar =
        reduction.applyTo(
            new Tally(
                BigInteger.valueOf(Math.max(lister.orbits(), subject.leastOrbits(run.found()))),
                BigInteger.valueOf(run.found())));
    return Counts.stopped(
        consumer.isPresent() ? new Tally(BigInteger.valueOf(lister.passed()), soFar.raw()) : soFar,
        max,
        stop,
        evidence);
  }
}
