/** The pairs of cells that each galaxy can reach, and the search over them. */
@NullMarked
package org.soleproof.family.galaxies.search;

import org.jspecify.annotations.NullMarked;
