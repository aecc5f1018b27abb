/** The command for puzzles that are solved by moves. */
@NullMarked
package org.soleproof.family.moves.command;

import org.jspecify.annotations.NullMarked;
