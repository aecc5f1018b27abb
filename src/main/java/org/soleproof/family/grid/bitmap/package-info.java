/** The black-and-white pictures and messages that a solution can show. */
@NullMarked
package org.soleproof.family.grid.bitmap;

import org.jspecify.annotations.NullMarked;
