/** Dots and Boxes on small boards. */
@NullMarked
package org.soleproof.family.dots;

import org.jspecify.annotations.NullMarked;
