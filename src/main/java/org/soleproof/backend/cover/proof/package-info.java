/** Writes the search tree of a cover problem as a proof that it has no solution. */
@NullMarked
package org.soleproof.backend.cover.proof;

import org.jspecify.annotations.NullMarked;
