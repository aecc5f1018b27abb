/** The commands that run sweeps and query their stores. */
@NullMarked
package org.soleproof.sweep.command;

import org.jspecify.annotations.NullMarked;
