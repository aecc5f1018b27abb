/** Colouring arguments: weights for the board that show a packing to have no solution. */
@NullMarked
package org.soleproof.family.packing.colouring;

import org.jspecify.annotations.NullMarked;
