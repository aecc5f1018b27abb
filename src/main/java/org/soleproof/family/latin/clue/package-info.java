/**
 * What a kind of clue is, and the tools that each is written with. The kinds are in the packages
 * below, one class each.
 */
@NullMarked
package org.soleproof.family.latin.clue;

import org.jspecify.annotations.NullMarked;
