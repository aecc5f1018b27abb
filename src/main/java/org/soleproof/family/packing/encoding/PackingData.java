package org.soleproof.family.packing.encoding;

import java.util.Optional;
import org.soleproof.family.Capability;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.PackingWarning;

/** The board and the pieces of a packing, for its formats. */
public interface PackingData extends Capability {
  Placements placements();

  /** The first warning of this kind that the packing's file gave. */
  Optional<String> warning(PackingWarning kind);

  default Packing packing() {
    return placements().packing();
  }
}
