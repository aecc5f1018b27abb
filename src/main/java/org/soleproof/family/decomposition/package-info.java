/** Cutting the edges of a graph into copies of smaller graphs. */
@NullMarked
package org.soleproof.family.decomposition;

import org.jspecify.annotations.NullMarked;
