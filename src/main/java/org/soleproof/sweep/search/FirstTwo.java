package org.soleproof.sweep.search;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.backend.Stopped;
import org.soleproof.sweep.search.board.SolutionOrbits;

/** The different solutions of one set that pass the filter. A search stops when there are two. */
final class FirstTwo {
  private final SolutionOrbits orbits;
  private final SolutionFilter filter;
  private final List<int[]> solutions = new ArrayList<>();

  FirstTwo(SolutionOrbits orbits, SolutionFilter filter) {
    this.orbits = orbits;
    this.filter = filter;
  }

  /** Takes a solution's placements, and says whether it counts. */
  boolean offer(int[] solution) throws Stopped {
    boolean counts =
        (solutions.isEmpty() || !orbits.same(solutions.get(0), solution))
            && filter.passes(solution);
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
