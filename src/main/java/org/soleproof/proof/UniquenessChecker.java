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
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Cancelled;

/** Finds a solution, blocks it with its symmetric images, and looks for another. */
final class UniquenessChecker {

  private UniquenessChecker() {}

  static Verdict check(Subject subject, Backend backend, Run run) {
    var evidence = new Evidence.Searched(backend.name());
    List<Solution> found = new ArrayList<>();
    try (Session session = backend.open(subject.model(), run)) {
      var loop = new BlockingLoop(subject.model(), session);
      Optional<Answer> first = loop.next();
      if (first.isEmpty()) {
        return new Verdict.None(subject.rules().whyNone(), evidence);
      }
      found.add(subject.checked(first.get()));
      run.addFound(1);
      Iterator<Solution> alike = subject.reduction().expansion().apply(found.get(0));
      alike.next();
      if (alike.hasNext()) {
        return new Verdict.Multiple(found.get(0), subject.rules().checked(alike.next()), evidence);
      }
      Optional<Answer> second = loop.next();
      if (second.isEmpty()) {
        return new Verdict.Unique(found.get(0), evidence);
      }
      subject.checked(second.get());
      return new Verdict.Multiple(
          found.get(0),
          subject.checked(nearest(subject.orbit(second.get()), first.get())),
          evidence);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      return new Verdict.Unknown(run.endedBy(e).reason(), found, evidence);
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
