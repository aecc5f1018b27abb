/** A depth-first search on bit sets, which branches on the item with the fewest options. */
@NullMarked
package org.soleproof.backend.cover.sieve;

import org.jspecify.annotations.NullMarked;
