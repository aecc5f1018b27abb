/** How commands write their answers. */
@NullMarked
package org.soleproof.cli.output;

import org.jspecify.annotations.NullMarked;
