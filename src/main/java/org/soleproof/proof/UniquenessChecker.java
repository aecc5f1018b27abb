package org.soleproof.proof;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.result.Evidence;
import org.soleproof.stop.Cancelled;

/** Finds a solution, blocks it with its symmetric images, and looks for another. */
final class UniquenessChecker {

  private UniquenessChecker() {}

  static Outcome check(Subject subject, Backend backend, Run run) {
    var evidence = new Evidence.Searched(backend.name());
    List<Witness> found = new ArrayList<>();
    try (Session session = backend.open(subject.model(), run)) {
      var loop = new BlockingLoop(subject.model(), session);
      Optional<Answer> first = loop.next();
      if (first.isPresent()) {
        found.add(subject.checked(first.get()));
        run.addFound(1);
        Iterator<? extends Witness> others = subject.others(first.get());
        if (others.hasNext()) {
          return Outcome.decided(List.of(found.get(0), others.next().checked()), evidence);
        }
        Optional<Answer> second = loop.next();
        if (second.isPresent()) {
          subject.checked(second.get());
          Witness rival = subject.checked(nearest(subject.orbit(second.get()), first.get()));
          return Outcome.decided(List.of(found.get(0), rival), evidence);
        }
      }
      return Outcome.decided(found, evidence);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      return Outcome.undecided(found, Stopped.of(e), evidence);
    }
  }

  /**
   * The member of an orbit that has most in common with an answer, so that the differences stand
   * out.
   */
  private static Answer nearest(List<Answer> orbit, Answer answer) {
    return Collections.max(
        orbit,
        Comparator.comparingLong(image -> image.atoms().stream().filter(answer::has).count()));
  }
}
