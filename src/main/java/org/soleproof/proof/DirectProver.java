package org.soleproof.proof;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.result.Evidence;
import org.soleproof.stop.Cancelled;

/** Answers from a family's own search. */
public record DirectProver(DirectSearch search) implements Prover {
  @Override
  public Outcome prove(Goal goal, Run run) {
    var evidence = new Evidence.Searched(search.name());
    return goal.deciding() ? decide(run, evidence) : count(goal, run, evidence);
  }

  private Outcome decide(Run run, Evidence evidence) {
    List<Witness> found = new ArrayList<>();
    try {
      search.list(
          run,
          (solution, raw) -> {
            Witness witness = solution.checked();
            if (!found.isEmpty() && found.get(0).equals(witness)) {
              throw new WrongAnswer("a search repeated a solution");
            }
            found.add(witness);
            run.addFound(1);
            return found.size() < 2;
          });
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      if (found.size() < 2) {
        return Outcome.undecided(found, Stopped.of(e), evidence);
      }
    }
    return Outcome.decided(found, evidence);
  }

  private Outcome count(Goal goal, Run run, Evidence evidence) {
    Stopped stop;
    try {
      boolean listing = goal.listener().isPresent();
      run.stopAtFound(listing ? Long.MAX_VALUE : goal.max());
      Optional<Tally> quick = listing ? Optional.empty() : search.count(run);
      return Outcome.counted(
          quick.isPresent() ? quick.get() : list(goal, run), Optional.empty(), goal, evidence);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = Stopped.of(e);
    }
    return Outcome.counted(Tally.of(run.found()), Optional.of(stop), goal, evidence);
  }

  private Tally list(Goal goal, Run run) throws Stopped {
    var total = new AtomicReference<>(BigInteger.ZERO);
    search.list(
        run,
        (solution, raw) -> {
          Witness witness = solution.checked();
          goal.listener().ifPresent(listener -> listener.accept(witness));
          total.accumulateAndGet(raw, BigInteger::add);
          run.addFound(1);
          return run.found() < goal.max();
        });
    return new Tally(BigInteger.valueOf(run.found()), requireNonNull(total.get()));
  }
}
