/** Turns a puzzle, and the terms in which its clues are stated, into a model. */
@NullMarked
package org.soleproof.family.latin.network;

import org.jspecify.annotations.NullMarked;
