/** Arguments from permutation groups, for puzzles with too many states to search. */
@NullMarked
package org.soleproof.family.moves.group;

import org.jspecify.annotations.NullMarked;
