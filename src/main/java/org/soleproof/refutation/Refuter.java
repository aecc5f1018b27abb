package org.soleproof.refutation;

import java.io.IOException;
import java.util.List;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Answer;
import org.soleproof.model.Model;

/** A backend that can also write proofs. */
public interface Refuter {
  default boolean canRefute(Model model) {
    return true;
  }

  /** Whether its proofs come from another program, so that a bad one is no fault of ours. */
  default boolean isExternal() {
    return false;
  }

  /**
   * Proves that the model has no answer but the blocked ones.
   *
   * @return the kind of proof written, which refutes that kind's {@link ProofFormat#formula}
   * @throws IllegalStateException if there is another answer
   */
  ProofFormat refute(Model model, List<Answer> blocked, ProofFile file, Run run)
      throws Stopped, IOException;

  static IllegalStateException foundAnother() {
    return new IllegalStateException(
        "the search for a proof met a solution that the first search had missed");
  }
}
