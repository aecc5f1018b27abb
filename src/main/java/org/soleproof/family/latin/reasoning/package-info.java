/** Solves Latin puzzles step by step, as a person would, and grades them. */
@NullMarked
package org.soleproof.family.latin.reasoning;

import org.jspecify.annotations.NullMarked;
