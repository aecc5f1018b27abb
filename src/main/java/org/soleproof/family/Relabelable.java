package org.soleproof.family;

/** A puzzle whose symbols can be renamed. */
public interface Relabelable extends Capability {
  /** The same puzzle, with solutions counted as one that differ only by renaming symbols. */
  Puzzle relabelled();
}
