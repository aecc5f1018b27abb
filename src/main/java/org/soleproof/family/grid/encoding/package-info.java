/** The terms in which a genre states its model, and the way back from an answer. */
@NullMarked
package org.soleproof.family.grid.encoding;

import org.jspecify.annotations.NullMarked;
