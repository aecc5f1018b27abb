/** The one deadline that all the work on a puzzle shares. */
@NullMarked
package org.soleproof.stop;

import org.jspecify.annotations.NullMarked;
