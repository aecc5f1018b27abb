/** Taking an assembly apart by straight slides. */
@NullMarked
package org.soleproof.family.moves.takeapart;

import org.jspecify.annotations.NullMarked;
