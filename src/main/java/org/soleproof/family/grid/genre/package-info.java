/** One file for each pencil genre. */
@NullMarked
package org.soleproof.family.grid.genre;

import org.jspecify.annotations.NullMarked;
