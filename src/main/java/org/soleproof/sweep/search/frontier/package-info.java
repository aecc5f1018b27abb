/** The frontiers of a narrow board, and the remainders of sets that are counted on them. */
@NullMarked
package org.soleproof.sweep.search.frontier;

import org.jspecify.annotations.NullMarked;
