package org.soleproof.family.packing.encoding;

import org.soleproof.family.Capability;
import org.soleproof.family.packing.rules.Packing;

/** The board and the pieces of a packing, for its formats. */
public interface PackingData extends Capability {
  Placements placements();

  default Packing packing() {
    return placements().packing();
  }
}
