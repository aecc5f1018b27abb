/** Design files, puzz.link links and the text of solutions, all derived from a genre's layers. */
@NullMarked
package org.soleproof.family.grid.format;

import org.jspecify.annotations.NullMarked;
