/** Marks between two cells. */
@NullMarked
package org.soleproof.family.latin.clue.pair;

import org.jspecify.annotations.NullMarked;
