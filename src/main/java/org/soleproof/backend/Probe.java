package org.soleproof.backend;

import java.util.Optional;
import org.soleproof.model.Answer;

/**
 * One random descent of a search tree, or several that are summed up in one of their answers.
 * Counting a dead end as 0, the mean weight is the number of answers (Knuth, 1975).
 *
 * @param answer where it ended; empty at a dead end
 * @param logWeight the natural logarithm of one over the chance of this descent, which for even
 *     choices is the product of the branching factors. It means nothing at a dead end
 */
public record Probe(Optional<Answer> answer, double logWeight) {
  public static final Probe DEAD_END = new Probe(Optional.empty(), 0);

  public static Probe reaching(Answer answer, double logWeight) {
    return new Probe(Optional.of(answer), logWeight);
  }
}
