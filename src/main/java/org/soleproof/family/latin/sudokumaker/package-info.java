/** The files and the links of SudokuMaker, read and written. */
@NullMarked
package org.soleproof.family.latin.sudokumaker;

import org.jspecify.annotations.NullMarked;
