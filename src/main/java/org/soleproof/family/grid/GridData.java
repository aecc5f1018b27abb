package org.soleproof.family.grid;

import org.soleproof.family.Capability;
import org.soleproof.family.grid.layer.Sheet;

/** The board and the clues of a puzzle of any genre, for formats and generators. */
public interface GridData extends Capability {
  Sheet sheet();
}
