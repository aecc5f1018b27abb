package org.soleproof.sweep.search;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.backend.Stopped;

/** The different solutions of one set that pass the screen. A search stops when there are two. */
final class FirstTwo {
  private final Likeness likeness;
  private final Screen screen;
  private final List<int[]> solutions = new ArrayList<>();

  FirstTwo(Likeness likeness, Screen screen) {
    this.likeness = likeness;
    this.screen = screen;
  }

  /** Takes a solution's placements, and says whether it counts. */
  boolean offer(int[] solution) throws Stopped {
    boolean counts =
        (solutions.isEmpty() || !likeness.same(solutions.get(0), solution))
            && screen.passes(solution);
    if (counts) {
      solutions.add(solution);
    }
    return counts;
  }

  int size() {
    return solutions.size();
  }

  void clear() {
    solutions.clear();
  }
}
