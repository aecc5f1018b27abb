/** Pictures of puzzles and solutions, derived from a genre's layers. */
@NullMarked
package org.soleproof.family.grid.drawing;

import org.jspecify.annotations.NullMarked;
