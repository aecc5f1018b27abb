package org.soleproof.sweep.search;

import org.soleproof.backend.Stopped;

/** Says which solutions count. It must treat symmetric ones alike, and serves one thread. */
@FunctionalInterface
public interface SolutionFilter {
  /** Lets every solution through. */
  SolutionFilter OPEN = placements -> true;

  boolean passes(int[] placements) throws Stopped;
}
