/** Numbers outside the grid. */
@NullMarked
package org.soleproof.family.latin.clue.outside;

import org.jspecify.annotations.NullMarked;
