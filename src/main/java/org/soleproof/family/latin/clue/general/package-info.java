/**
 * Rules that a setter states in general terms: arithmetic, patterns, counts, and clues made of
 * clues.
 */
@NullMarked
package org.soleproof.family.latin.clue.general;

import org.jspecify.annotations.NullMarked;
