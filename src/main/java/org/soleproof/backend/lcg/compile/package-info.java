/** Turns a model into a network, and adds what its constraints imply. */
@NullMarked
package org.soleproof.backend.lcg.compile;

import org.jspecify.annotations.NullMarked;
