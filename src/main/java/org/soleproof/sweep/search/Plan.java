package org.soleproof.sweep.search;

import java.io.Serializable;

/**
 * How one board's sweep is cut up. It follows from the design alone, so every machine cuts alike.
 *
 * @param rangeSize the sets in each range but the last
 * @param slices the parts into which the search of each range is cut
 * @param work a rough estimate of the nodes in all, to weigh boards against each other
 */
public record Plan(Method method, int rangeSize, int slices, long work) implements Serializable {
  /** The ways to settle a range of sets. */
  public enum Method {
    /** One search over all pieces meets every solution of every set. */
    JOINT,
    /** A solution with one piece exchanged settles another set; the rest are searched alone. */
    LIFTING,
    /** All sets share what is known about each way that the board can be left partly filled. */
    FRONTIER,
    /** Each set is checked as a puzzle of its own. */
    EACH
  }

  /** The range that begins with this one of so many sets. */
  public Range rangeAt(long first, long sets) {
    return new Range(first, (int) Math.min(rangeSize, sets - first));
  }
}
