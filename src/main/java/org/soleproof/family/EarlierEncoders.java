package org.soleproof.family;

import java.util.Optional;
import org.soleproof.result.Symmetry;

/**
 * A puzzle whose encoder has changed since a release, and whose old certificates are still
 * rechecked.
 */
public interface EarlierEncoders extends Capability {
  /** What {@link Puzzle#encode} gave at that version, if it is kept. */
  Optional<Encoding> encodeAsOf(int version, String name, Symmetry symmetry);
}
