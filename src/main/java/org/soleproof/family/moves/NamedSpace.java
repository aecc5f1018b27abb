package org.soleproof.family.moves;

import java.util.Iterator;
import org.soleproof.family.moves.search.StateSpace;
import org.soleproof.proof.Witness;

/** A space whose ways can be told as a solution. */
public interface NamedSpace extends StateSpace {
  /** The moves along these states, the first of which is the start, and where they end. */
  Witness tell(Iterator<long[]> way);
}
