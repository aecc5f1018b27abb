/** Rules for the whole square, which have no mark. */
@NullMarked
package org.soleproof.family.latin.clue.rule;

import org.jspecify.annotations.NullMarked;
