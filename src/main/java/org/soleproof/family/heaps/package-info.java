/** Nim and other games on heaps. */
@NullMarked
package org.soleproof.family.heaps;

import org.jspecify.annotations.NullMarked;
