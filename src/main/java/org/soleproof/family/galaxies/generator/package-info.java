/** Makes puzzles whose solution is a given picture. */
@NullMarked
package org.soleproof.family.galaxies.generator;

import org.jspecify.annotations.NullMarked;
