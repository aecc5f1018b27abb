/** Options that several commands share. */
@NullMarked
package org.soleproof.cli.option;

import org.jspecify.annotations.NullMarked;
