/** Marks in single cells. */
@NullMarked
package org.soleproof.family.latin.clue.cell;

import org.jspecify.annotations.NullMarked;
