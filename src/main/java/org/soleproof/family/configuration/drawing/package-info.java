/** Pictures of words on a diagram. */
@NullMarked
package org.soleproof.family.configuration.drawing;

import org.jspecify.annotations.NullMarked;
