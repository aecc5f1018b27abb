/** The formats of Spiral Galaxies that the grid kit does not give: pzprv3 and Simon Tatham's. */
@NullMarked
package org.soleproof.family.galaxies.format;

import org.jspecify.annotations.NullMarked;
