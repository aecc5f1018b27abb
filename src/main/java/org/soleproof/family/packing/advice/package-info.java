/** The repairs of a packing, and the marks of a weak one. */
@NullMarked
package org.soleproof.family.packing.advice;

import org.jspecify.annotations.NullMarked;
