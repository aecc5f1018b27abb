/**
 * Clause learning over propagators that explain themselves (lazy clause generation), for any model.
 */
@NullMarked
package org.soleproof.backend.lcg;

import org.jspecify.annotations.NullMarked;
