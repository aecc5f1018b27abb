/** A packing as it was written, and the check of its solutions. */
@NullMarked
package org.soleproof.family.packing.rules;

import org.jspecify.annotations.NullMarked;
