package org.soleproof.family.latin.rules;

import java.util.List;
import org.soleproof.family.Capability;

/** The grid, givens and clues of a Latin puzzle, for formats and generators. */
public interface LatinData extends Capability {
  Latin latin();

  /** Whether solutions count as one that differ only by renaming symbols. */
  boolean relabel();

  /** What is lost in a format that has no word for {@link #relabel}. */
  default List<String> relabelLoss() {
    return relabel() ? List.of("this format cannot say 'relabel: true'") : List.of();
  }
}
