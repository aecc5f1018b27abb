/** Games in which two players take turns to lay pieces, and the one who cannot loses or wins. */
@NullMarked
package org.soleproof.game.laying;

import org.jspecify.annotations.NullMarked;
