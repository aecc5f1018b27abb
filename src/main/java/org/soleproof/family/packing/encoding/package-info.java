/** From a packing to its exact-cover model, and back. */
@NullMarked
package org.soleproof.family.packing.encoding;

import org.jspecify.annotations.NullMarked;
