/** Queries and totals over the results in a store. */
@NullMarked
package org.soleproof.sweep.finds;

import org.jspecify.annotations.NullMarked;
