package org.soleproof.family.moves.sequential;

import java.util.List;
import java.util.Set;

/**
 * Pieces that step along positions, as their designer stated it. Both are counted from 1.
 *
 * @param steps the rule between positions 1 and 2, 2 and 3, and so on
 * @param goal each piece's position, or {@link #ANYWHERE}
 * @param slider whether a move of a slider comes before each other move
 * @param release whether one more move frees the slider at the goal
 */
record Sequential(
    List<Step> steps, List<Integer> start, List<Integer> goal, boolean slider, boolean release) {
  static final int ANYWHERE = 0;

  /**
   * Where the other pieces must stand while one makes this step, in either direction.
   *
   * @param lower for the lower pieces but the next
   * @param higher for the higher pieces but the next
   */
  record Step(
      Set<Integer> lower, Set<Integer> nextLower, Set<Integer> nextHigher, Set<Integer> higher) {}

  int pieces() {
    return start.size();
  }

  int positions() {
    return steps.size() + 1;
  }
}
