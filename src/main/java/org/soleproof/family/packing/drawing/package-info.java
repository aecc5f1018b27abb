/** Pictures of packings. */
@NullMarked
package org.soleproof.family.packing.drawing;

import org.jspecify.annotations.NullMarked;
