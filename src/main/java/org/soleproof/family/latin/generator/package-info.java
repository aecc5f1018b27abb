/** Makes puzzles with one solution. */
@NullMarked
package org.soleproof.family.latin.generator;

import org.jspecify.annotations.NullMarked;
