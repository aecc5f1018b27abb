package org.soleproof.proof;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Cancelled;

/** Answers from a family's own search. */
public record DirectProver(DirectSearch search, Rules rules) implements Prover {
  @Override
  public Verdict check(Run run) {
    var evidence = new Evidence.Searched(search.name());
    List<Solution> found = new ArrayList<>();
    try {
      search.list(
          run,
          (solution, raw) -> {
            if (found.contains(solution)) {
              throw new WrongAnswer("a search repeated a solution");
            }
            found.add(rules.checked(solution));
            run.addFound(1);
            return found.size() < 2;
          });
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      return new Verdict.Unknown(run.endedBy(e).reason(), found, evidence);
    }
    return switch (found.size()) {
      case 0 -> new Verdict.None(rules.whyNone(), evidence);
      case 1 -> new Verdict.Unique(found.get(0), evidence);
      default -> new Verdict.Multiple(found.get(0), found.get(1), evidence);
    };
  }

  @Override
  public Count count(Run run, long max, Optional<Consumer<Solution>> consumer) {
    var evidence = new Evidence.Searched(search.name());
    Stopped stop;
    try {
      run.stopAtFound(consumer.isEmpty() ? max : Long.MAX_VALUE);
      Optional<Tally> quick = consumer.isEmpty() ? search.count(run) : Optional.empty();
      return Counts.finished(
          quick.isPresent() ? quick.get() : list(run, max, consumer), max, rules, evidence);
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = run.endedBy(e);
    }
    BigInteger found = BigInteger.valueOf(run.found());
    return Counts.stopped(new Tally(found, found), max, stop, evidence);
  }

  private Tally list(Run run, long max, Optional<Consumer<Solution>> consumer) throws Stopped {
    var total = new AtomicReference<>(BigInteger.ZERO);
    search.list(
        run,
        (solution, raw) -> {
          rules.checked(solution);
          consumer.ifPresent(taker -> taker.accept(solution));
          total.accumulateAndGet(raw, BigInteger::add);
          run.addFound(1);
          return run.found() < max;
        });
    return new Tally(BigInteger.valueOf(run.found()), requireNonNull(total.get()));
  }

  @Override
  public long leastSolutions(long found) {
    return found;
  }
}
