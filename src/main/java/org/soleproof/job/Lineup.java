package org.soleproof.job;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.soleproof.backend.Backend;
import org.soleproof.backend.BackendUnavailableException;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Arguable;
import org.soleproof.proof.DirectProver;
import org.soleproof.proof.ModelProver;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Subject;
import org.soleproof.result.Evidence;

/** Chooses the rivals of {@code auto}'s first method, and when each of them starts. */
final class Lineup {
  /** An argument is mostly over in a moment, one way or the other. */
  private static final Duration EARLY = Duration.ofMillis(250);

  private static final Duration SOON = Duration.ofMillis(500);

  /**
   * A general solver has much code to compile, for which the JIT needs the second core at first.
   */
  private static final Duration LATE = Duration.ofSeconds(2);

  /** In turns, a general solver halves the first method's speed, and it seldom wins. */
  private static final Duration LATE_IN_TURNS = Duration.ofSeconds(20);

  private final Instance instance;
  private final Settings settings;
  private final List<Entrant> entrants = new ArrayList<>();
  private boolean specialist;

  Lineup(Instance instance, Settings settings) {
    this.instance = instance;
    this.settings = settings;
  }

  /** A family's own search races the model, if there is one. */
  Prover behind(DirectProver first) {
    if (!instance.encodings().isEmpty()) {
      entrants.add(
          new Entrant(
              Entrant.Role.SEARCH,
              SOON,
              () -> bestBut(first.search().backends(), Provers.subject(instance, settings))));
    }
    return againstArguments(first);
  }

  /** A backend races the next best, on the same model. */
  Prover behind(ModelProver first) {
    if (settings.races()) {
      specialist = first.backend().fit(first.subject().model()) == Backend.Fit.SPECIALIST;
      entrants.add(
          new Entrant(
              Entrant.Role.SEARCH,
              specialist ? SOON : settings.threads() > 1 ? LATE : LATE_IN_TURNS,
              () -> bestBut(Set.of(first.backend().name()), first.subject())));
    }
    return againstArguments(first);
  }

  Prover againstArguments(Prover first) {
    Optional<Arguable> arguable = instance.as(Arguable.class);
    if (arguable.isPresent()) {
      entrants.add(0, new Entrant(Entrant.Role.ARGUMENT, EARLY, () -> arguing(arguable.get())));
    }
    return settings.races() && !entrants.isEmpty() ? new Race(first, specialist, entrants) : first;
  }

  private Prover bestBut(Set<String> names, Subject subject) {
    Backend backend = Backends.bestBut(names, subject.model());
    // Whether a cross-check would repeat the same search must not depend on who wins.
    if (backend.name().equals(settings.secondBackend().orElse(Backends.AUTO))) {
      throw new BackendUnavailableException(backend.name() + " is kept for the cross-check");
    }
    return new ModelProver(subject, backend);
  }

  private static Prover arguing(Arguable puzzle) {
    return (goal, run) ->
        puzzle
            .argue()
            .map(Outcome::argued)
            .orElseGet(
                () ->
                    Outcome.undecided(
                        List.of(), new Stopped("no argument was found"), new Evidence.Argued()));
  }
}
