/** The commands that work on puzzles of every family. */
@NullMarked
package org.soleproof.cli.command;

import org.jspecify.annotations.NullMarked;
