/** Sliding-block puzzles. */
@NullMarked
package org.soleproof.family.moves.sliding;

import org.jspecify.annotations.NullMarked;
