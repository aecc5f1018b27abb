/** The search: candidates, propagation, learning and branching. It knows no model. */
@NullMarked
package org.soleproof.backend.lcg.core;

import org.jspecify.annotations.NullMarked;
