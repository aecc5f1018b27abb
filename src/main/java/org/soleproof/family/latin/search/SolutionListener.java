package org.soleproof.family.latin.search;

import org.soleproof.backend.Stopped;

/** Receives solutions from a search. */
@FunctionalInterface
public interface SolutionListener {
  /**
   * Takes each cell's symbol, in an array that the search goes on to reuse, and says whether to go
   * on.
   */
  boolean accept(int[] symbols) throws Stopped;
}
