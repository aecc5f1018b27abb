/** One class for each kind of constraint that the search takes as it stands. */
@NullMarked
package org.soleproof.backend.lcg.propagator;

import org.jspecify.annotations.NullMarked;
