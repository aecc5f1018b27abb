/**
 * Puzzles in which tokens stand on named places. Each kind gives its states, its replay check and
 * its looks, and shares the rest.
 */
@NullMarked
package org.soleproof.family.moves.token;

import org.jspecify.annotations.NullMarked;
