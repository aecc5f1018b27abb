package org.soleproof.proof;

import java.math.BigInteger;
import org.soleproof.backend.Backend;
import org.soleproof.backend.Run;

/** Answers by giving a model to a backend. */
public record ModelProver(Subject subject, Backend backend) implements Prover {
  @Override
  public Outcome prove(Goal goal, Run run) {
    return goal.deciding()
        ? UniquenessChecker.check(subject, backend, run)
        : Counter.count(subject, backend, goal, run);
  }

  @Override
  public long leastSolutions(long found) {
    return subject
        .reduction()
        .solutions()
        .multiply(BigInteger.valueOf(subject.leastOrbits(found)))
        .min(BigInteger.valueOf(Long.MAX_VALUE))
        .longValue();
  }

  /** The same model on a backend that wraps this one's. */
  public ModelProver on(Backend other) {
    return new ModelProver(subject, other);
  }
}
