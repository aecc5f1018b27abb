package org.soleproof;

import java.util.List;
import java.util.Optional;
import org.soleproof.family.Explainable;
import org.soleproof.job.Walkthrough;
import org.soleproof.result.Verdict;

/** A puzzle solved step by step, as a person would. */
public final class Explanation {
  private final Walkthrough walkthrough;

  Explanation(Walkthrough walkthrough) {
    this.walkthrough = walkthrough;
  }

  public Verdict verdict() {
    return walkthrough.outcome().verdict();
  }

  /** The grade of a unique puzzle. It is {@code search} if the steps do not solve it. */
  public Optional<String> grade() {
    return walkthrough.grade();
  }

  /** The deductions in order, each as a sentence. */
  public List<String> steps() {
    return walkthrough.steps().stream().map(Explainable.Step::text).toList();
  }

  /** The name of the technique behind each of the {@link #steps}. */
  public List<String> techniques() {
    return walkthrough.steps().stream().map(Explainable.Step::technique).toList();
  }
}
