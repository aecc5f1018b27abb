/** A bare DIMACS formula as a puzzle. */
@NullMarked
package org.soleproof.family.cnf;

import org.jspecify.annotations.NullMarked;
