/** Numbers the sets of pieces, and describes ranges of them. */
@NullMarked
package org.soleproof.sweep.sets;

import org.jspecify.annotations.NullMarked;
