package org.soleproof.proof;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;
import org.soleproof.backend.Session;
import org.soleproof.backend.Stopped;
import org.soleproof.backend.Tally;
import org.soleproof.model.Answer;
import org.soleproof.result.Count;
import org.soleproof.result.Evidence;
import org.soleproof.result.Separability;
import org.soleproof.result.Solution;
import org.soleproof.result.Verdict;
import org.soleproof.stop.Cancelled;
import org.soleproof.stop.Cause;

/** Lists a model's assemblies, and takes only those for solutions that come apart. For one job. */
public final class TakeApartProver implements Prover {
  private final Subject subject;
  private final Backend backend;
  private final Disassembler disassembler;
  private final AtomicLong separable = new AtomicLong();
  private int level;

  /** Images that stay together though another of their orbit comes apart, as groups can cause. */
  private long stuckImages;

  public TakeApartProver(ModelProver assembler, Disassembler disassembler) {
    subject = assembler.subject();
    backend = assembler.backend();
    this.disassembler = disassembler;
  }

  @Override
  public Verdict check(Run run) {
    List<Solution> found = new ArrayList<>();
    Count count = count(run, 2, Optional.of(found::add));
    if (count instanceof Count.None none) {
      return new Verdict.None(none.reason(), none.evidence());
    }
    if (count instanceof Count.Unknown unknown) {
      return new Verdict.Unknown(unknown.reason(), found, unknown.evidence());
    }
    return found.size() == 1
        ? new Verdict.Unique(found.get(0), count.evidence())
        : new Verdict.Multiple(found.get(0), found.get(1), count.evidence());
  }

  @Override
  public Count count(Run run, long max, Optional<Consumer<Solution>> consumer) {
    return separate(run, max, consumer).separable();
  }

  @Override
  public long leastSolutions(long found) {
    return separable.get();
  }

  /** Goes through the assemblies until {@code max} have come apart. */
  public Separability separate(Run run, long max, Optional<Consumer<Solution>> consumer) {
    var evidence = new Evidence.Searched(backend.name());
    boolean alike = disassembler.treatsImagesAlike(subject.model());
    var orbits = new Orbits(subject, run, answer -> visit(answer, alike, run, max, consumer));
    Stopped stop;
    try (Session session = backend.open(subject.model(), run)) {
      Count assemblies =
          Counts.finished(orbits.list(session), Long.MAX_VALUE, subject.rules(), evidence);
      return new Separability(
          assemblies,
          separable.get() > 0 || assemblies instanceof Count.None
              ? Counts.finished(tally(orbits.keptRaw()), max, subject.rules(), evidence)
              : new Count.None(whyNone(assemblies.count()), evidence),
          highestLevel());
    } catch (Stopped | Cancelled | OutOfMemoryError e) {
      stop = run.endedBy(e);
    }
    Count apart = Counts.stopped(tally(orbits.keptRaw()), max, stop, evidence);
    Tally met = orbits.tally();
    return new Separability(
        apart instanceof Count.AtLeast
            ? new Count.AtLeast(met.orbits(), met.raw(), evidence)
            : new Count.Unknown(met.orbits(), met.raw(), stop.reason(), evidence),
        apart,
        highestLevel());
  }

  private boolean visit(
      Answer answer, boolean alike, Run run, long max, Optional<Consumer<Solution>> consumer)
      throws Stopped {
    for (Answer assembly : alike ? List.of(answer) : subject.orbit(answer)) {
      if (disassembler.comesApart(assembly, run)) {
        int moves = disassembler.level(assembly, run);
        // The assembly behind the level that is reported is replayed even if it is not shown.
        if (consumer.isPresent() || moves > level) {
          Solution solution = replayed(disassembler.withMoves(subject.checked(assembly), run));
          consumer.ifPresent(taker -> taker.accept(solution));
        }
        level = Math.max(level, moves);
        for (Answer image : alike ? List.<Answer>of() : subject.orbit(answer)) {
          stuckImages += disassembler.comesApart(image, run) ? 0 : 1;
        }
        if (separable.incrementAndGet() == max) {
          throw new Stopped(Cause.ENOUGH);
        }
        return true;
      }
    }
    return false;
  }

  private Solution replayed(Solution solution) {
    return new Rules(disassembler::violation, Optional.empty()).checked(solution);
  }

  private Tally tally(long raw) {
    return new Tally(
        BigInteger.valueOf(separable.get()),
        BigInteger.valueOf(Math.max(raw - stuckImages, separable.get())));
  }

  private OptionalInt highestLevel() {
    return level == 0 ? OptionalInt.empty() : OptionalInt.of(level);
  }

  private static String whyNone(BigInteger assemblies) {
    return (assemblies.equals(BigInteger.ONE)
            ? "the only assembly does not come"
            : "none of the " + assemblies + " assemblies comes")
        + " apart by straight slides";
  }
}
