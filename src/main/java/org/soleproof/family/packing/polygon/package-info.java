/** Packings of polygons with whole corners, such as tangrams. */
@NullMarked
package org.soleproof.family.packing.polygon;

import org.jspecify.annotations.NullMarked;
