package org.soleproof.family;

import java.util.Optional;
import org.soleproof.proof.DirectSearch;
import org.soleproof.result.Symmetry;

/** A puzzle with a search of its own, which {@code auto} takes in place of the model. */
public interface Searchable extends Capability {
  /** The search, where it beats the model. Tests must hold the two equal. */
  Optional<DirectSearch> directSearch(Symmetry symmetry);
}
