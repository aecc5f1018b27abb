package org.soleproof.proof;

import java.util.Optional;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.result.Solution;

/**
 * A solution in its family's own terms. It is checked as it is, and becomes text only to be shown.
 * Two that stand for the same solution of one puzzle are equal.
 */
public interface Witness {
  /** The rule that it breaks, if any. This must share no code with a model or a search. */
  Optional<String> violation();

  /** As the public API, JSON and certificates show it. */
  Solution view();

  /** This, after a search has found it. One that breaks a rule is a fault. */
  default Witness checked() {
    Optional<String> broken = violation();
    if (broken.isPresent()) {
      throw new WrongAnswer("a backend's solution breaks a rule: " + broken.get());
    }
    return this;
  }
}
