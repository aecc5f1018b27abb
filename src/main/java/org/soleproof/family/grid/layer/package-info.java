/** Layers of clues and marks on a board: all that a genre's rule check may know. */
@NullMarked
package org.soleproof.family.grid.layer;

import org.jspecify.annotations.NullMarked;
