/** Clues on sets of cells. */
@NullMarked
package org.soleproof.family.latin.clue.cage;

import org.jspecify.annotations.NullMarked;
