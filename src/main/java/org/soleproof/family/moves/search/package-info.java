/** One breadth-first search over packed states. */
@NullMarked
package org.soleproof.family.moves.search;

import org.jspecify.annotations.NullMarked;
