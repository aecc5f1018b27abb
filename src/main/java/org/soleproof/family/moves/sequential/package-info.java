/** Puzzles in which a piece may move only when the others stand in certain places. */
@NullMarked
package org.soleproof.family.moves.sequential;

import org.jspecify.annotations.NullMarked;
