/** Clues that are drawn as lines. */
@NullMarked
package org.soleproof.family.latin.clue.line;

import org.jspecify.annotations.NullMarked;
