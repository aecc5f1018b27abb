package org.soleproof.family;

import java.util.List;
import java.util.Optional;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;

/** A puzzle that can be solved step by step, as a person would. */
public interface Explainable extends Capability {
  /** One deduction, with the name of its technique. */
  record Step(String technique, String text) {}

  /**
   * How far reasoning gets.
   *
   * @param grade that of the hardest technique needed, if the steps solve the puzzle
   * @param openCells how many cells they leave undecided
   */
  record Reasoning(List<Step> steps, Optional<String> grade, int openCells) {
    public Reasoning {
      steps = List.copyOf(steps);
    }
  }

  Reasoning explain(Run run) throws Stopped;
}
