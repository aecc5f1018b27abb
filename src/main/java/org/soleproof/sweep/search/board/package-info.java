/** One board as tables for the searches: its sites, placements and symmetries. */
@NullMarked
package org.soleproof.sweep.search.board;

import org.jspecify.annotations.NullMarked;
