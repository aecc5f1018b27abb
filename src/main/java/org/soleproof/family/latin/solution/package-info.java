/** A filled grid, as the searches and the model give it. */
@NullMarked
package org.soleproof.family.latin.solution;

import org.jspecify.annotations.NullMarked;
