package org.soleproof.job;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.soleproof.backend.Backends;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Model;
import org.soleproof.process.Scratch;
import org.soleproof.proof.Goal;
import org.soleproof.proof.Outcome;
import org.soleproof.proof.Prover;
import org.soleproof.proof.Results;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.result.DisagreementException;
import org.soleproof.result.DisagreementException.Side;
import org.soleproof.result.Evidence;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.stop.Cancelled;

/** Repeats a search on a second backend, with another encoding where the puzzle has one. */
final class CrossChecker implements Prover {
  private final Prover first;
  private final Instance instance;
  private final Settings settings;
  private volatile Prover running;

  CrossChecker(Prover first, Instance instance, Settings settings) {
    this.first = first;
    this.instance = instance;
    this.settings = settings;
    running = first;
  }

  @Override
  public long leastSolutions(long found) {
    return running.leastSolutions(found);
  }

  @Override
  public Outcome prove(Goal goal, Run run) {
    Outcome claimed = first.prove(goal, run);
    if (claimed.stop().isPresent()) {
      return claimed;
    }
    boolean agreed = false;
    try {
      Settings other = second(claimed.evidence());
      run.restart();
      running = Provers.of(instance, other);
      Outcome again = running.prove(goal.unlisted(), run);
      if (again.stop().isPresent()
          && again.tally().orbits().compareTo(claimed.tally().orbits()) <= 0) {
        return claimed.withdrawn(unfinished(goal, claimed, other, again.stop().get()));
      }
      requireAgreement(goal, claimed, again, other);
      agreed = true;
      return claimed.restingOn(
          new Evidence.CrossChecked(
              claimed.evidence(), other.backend(), other.encoding().orElseThrow()));
    } catch (Cancelled | OutOfMemoryError e) {
      Stopped stop = Stopped.of(e);
      return claimed.withdrawn(new Stopped(stop.why(), "in the cross-check, " + stop.reason()));
    } finally {
      // A certificate from the first search stays only if the second bears it out.
      if (!agreed) {
        settings.certificate().ifPresent(Scratch::empty);
      }
    }
  }

  private void requireAgreement(Goal goal, Outcome claimed, Outcome again, Settings other) {
    boolean sameNumber =
        claimed.complete() == again.complete() && claimed.tally().equals(again.tally());
    // Under a symmetry, two backends may well show different images of the one solution.
    boolean otherSolution =
        sameNumber
            && claimed.isUnique()
            && instance.symmetry(settings) == Symmetry.NONE
            && !views(claimed).equals(views(again));
    if (!sameNumber || otherSolution) {
      String answer =
          again.stop().isPresent() ? Results.inWords(again.count()) : goal.inWords(again);
      throw new DisagreementException(
          new Side(claimed.evidence().backend(), goal.inWords(claimed), views(claimed)),
          new Side(
              other.backend(),
              answer + (otherSolution ? ", with another solution" : ""),
              views(again)));
    }
  }

  private static List<Solution> views(Outcome outcome) {
    return outcome.shown().stream().map(Witness::view).toList();
  }

  /**
   * A family's own search or a counting argument used no encoding, so the best one is new to them.
   */
  private Settings second(Evidence evidence) {
    boolean usedModel =
        !settings.isAuto()
            || Backends.all().stream()
                .anyMatch(backend -> backend.name().equals(evidence.backend()));
    String used = Provers.searchedEncoding(instance, settings);
    String name =
        instance.encodings().stream()
            .filter(other -> usedModel && !other.equals(used))
            .findFirst()
            .orElse(used);
    Model model;
    try {
      model = instance.encode(settings.withEncoding(name)).model();
    } catch (BadInputException pastItsLimit) {
      name = used;
      model = instance.encode(settings.withEncoding(used)).model();
    }
    String wanted = settings.secondBackend().orElseThrow();
    Set<String> searched = new HashSet<>(Set.of(evidence.backend()));
    if (!(evidence instanceof Evidence.Argued) && !usedModel) {
      Provers.directSearch(instance, settings).ifPresent(own -> searched.addAll(own.backends()));
    }
    Set<String> avoided = new HashSet<>(searched);
    if (usedModel && settings.isAuto()) {
      // If it is not the one that answered, it has just lost a race.
      avoided.add(Backends.choose(Backends.AUTO, model).name());
    }
    String backend =
        wanted.equals(Backends.AUTO) ? Backends.bestBut(avoided, model).name() : wanted;
    if (searched.contains(backend) && name.equals(used)) {
      throw instance.refusal(
          "a cross-check on " + backend + " would repeat the same search; name another backend");
    }
    return settings.withoutEvidence().withBackend(backend).withEncoding(name);
  }

  private static Stopped unfinished(Goal goal, Outcome claimed, Settings other, Stopped stop) {
    return new Stopped(
        stop.why(),
        claimed.evidence().backend()
            + " says '"
            + goal.inWords(claimed)
            + "', but the cross-check on "
            + other.backend()
            + " did not finish, because "
            + stop.reason());
  }
}
