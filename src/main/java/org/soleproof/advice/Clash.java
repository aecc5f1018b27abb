package org.soleproof.advice;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.soleproof.backend.IncrementalSolver;
import org.soleproof.backend.Run;
import org.soleproof.backend.Stopped;
import org.soleproof.model.Model;

/** Finds clues that allow no solution together, and of which none can be spared. */
final class Clash {
  private Clash() {}

  /**
   * Drops whole runs of clues while the rest still clash, in ever shorter runs, down to one clue.
   *
   * @param model one that has no answer
   * @return empty if the rules clash without any clue
   */
  static List<String> find(Model model, Run run) throws Stopped {
    IncrementalSolver solver = IncrementalSolver.of(model);
    if (!solver.ask(IncrementalSolver.Question.PLAIN, 1, run).isEmpty()) {
      throw new IllegalStateException("the model has a solution, though the search found none");
    }
    List<String> needed = new ArrayList<>(model.clues());
    Set<String> dropped = new HashSet<>();
    for (int length = Integer.highestOneBit(needed.size()); length > 0; length /= 2) {
      int start = 0;
      while (start < needed.size()) {
        List<String> tried = needed.subList(start, Math.min(start + length, needed.size()));
        dropped.addAll(tried);
        if (solver.ask(new IncrementalSolver.Question(dropped, List.of()), 1, run).isEmpty()) {
          tried.clear();
        } else {
          tried.forEach(dropped::remove);
          start += length;
        }
      }
    }
    return List.copyOf(needed);
  }
}
