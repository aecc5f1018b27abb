/** The command {@code game}. */
@NullMarked
package org.soleproof.game.command;

import org.jspecify.annotations.NullMarked;
