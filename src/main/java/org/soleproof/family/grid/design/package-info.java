/** How a genre sketches a random puzzle, and the small changes that make one unique. */
@NullMarked
package org.soleproof.family.grid.design;

import org.jspecify.annotations.NullMarked;
