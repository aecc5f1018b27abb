/** SudokuPad's own formats, which hold a drawing from which the clues are recognised. */
@NullMarked
package org.soleproof.family.latin.sudokupad;

import org.jspecify.annotations.NullMarked;
