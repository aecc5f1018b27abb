package org.soleproof.advice;

import java.math.BigInteger;
import java.util.Locale;
import org.soleproof.Design;
import org.soleproof.Options;
import org.soleproof.Soleproof;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.family.Advisable;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.result.Count;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;
import org.soleproof.result.Verdict;

/** A design, or a changed copy of it, with the options under which it is judged. */
record Draft(Design design, Options options) {
  Puzzle puzzle() {
    return design.unwrap(Puzzle.class).orElseThrow();
  }

  Advisable advisable() {
    return design.unwrap(Advisable.class).orElseThrow();
  }

  /** Goes through the design file, so that what is checked is just what the designer would get. */
  Draft changedTo(Puzzle changed) {
    return new Draft(Soleproof.parse(textOf(changed)), options);
  }

  String textOf(Puzzle changed) {
    Symmetry symmetry = design.symmetry(options);
    String caveat =
        symmetry == changed.defaultSymmetry()
            ? ""
            : "# Check it with --symmetry " + symmetry.name().toLowerCase(Locale.ROOT) + "\n";
    return caveat
        + design.unwrap(DesignFile.class).orElseThrow().with(changed).write(DesignFile.FORMAT);
  }

  boolean allows(Solution solution) {
    return puzzle().violation(solution).isEmpty();
  }

  /** The verdict, which is never unknown. */
  Verdict check(Run run) throws Stopped {
    run.checkpoint();
    Verdict verdict = run.enforce(() -> design.check(options));
    if (verdict instanceof Verdict.Unknown unknown) {
      throw run.stopRequest().orElse(new Stopped(unknown.reason()));
    }
    return verdict;
  }

  /** The number of solutions, or {@code most} if there are more. */
  long countUpTo(long most, Run run) throws Stopped {
    run.checkpoint();
    Count count = run.enforce(() -> design.count(options.withMax(most)));
    if (count instanceof Count.Unknown unknown) {
      throw run.stopRequest().orElse(new Stopped(unknown.reason()));
    }
    return count.count().min(BigInteger.valueOf(most)).longValue();
  }
}
