/** A depth-first search that keeps the options arc consistent. It suits pieces that interlock. */
@NullMarked
package org.soleproof.backend.cover.clash;

import org.jspecify.annotations.NullMarked;
