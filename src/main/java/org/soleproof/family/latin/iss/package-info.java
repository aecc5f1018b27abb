/** The text and the links of Interactive Sudoku Solver (ISS), read and written. */
@NullMarked
package org.soleproof.family.latin.iss;

import org.jspecify.annotations.NullMarked;
