/** The ways in which a cover problem's symmetries shorten a search or a count. */
@NullMarked
package org.soleproof.backend.cover.symmetry;

import org.jspecify.annotations.NullMarked;
