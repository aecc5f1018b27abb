package org.soleproof.proof;

import java.util.Optional;
import java.util.function.Function;
import org.soleproof.backend.WrongAnswer;
import org.soleproof.result.Solution;

/**
 * What a family knows of a puzzle without any search.
 *
 * @param violation gives the rule that a solution breaks, and shares no code with a model or a
 *     search
 * @param obstacle the simple reason why there can be no solution, if there is one
 */
public record Rules(Function<Solution, Optional<String>> violation, Optional<String> obstacle) {
  /** What to say when a search has found no solution. */
  String whyNone() {
    return obstacle.orElse("an exhaustive search found none");
  }

  /** The solution that a search found. One that breaks a rule is a fault of ours. */
  Solution checked(Solution solution) {
    Optional<String> broken = violation.apply(solution);
    if (broken.isPresent()) {
      throw new WrongAnswer("a backend's solution breaks a rule: " + broken.get());
    }
    return solution;
  }
}
