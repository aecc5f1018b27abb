package org.soleproof.format;

import org.soleproof.family.Capability;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Encoding;
import org.soleproof.proof.Witness;
import org.soleproof.result.Measures;

/** What a {@link Format} is asked to write. */
public interface Export {
  DesignFile file();

  /** The design's own name, or else that of its file. */
  String title();

  /** The sizes for a format that is to scale. */
  Measures measures();

  default Finish finish() {
    return Finish.PLAIN;
  }

  /** The model that the user chose, for a format whose content is the model. */
  Encoding encoding();

  String encodingName();

  /** A solution that has passed the rule check, for a format whose content is a solution. */
  Witness solution();

  /** The capability that {@link Format#writes} has found the puzzle to have. */
  default <T extends Capability> T require(Class<T> capability) {
    return file().puzzle().as(capability).orElseThrow();
  }
}
