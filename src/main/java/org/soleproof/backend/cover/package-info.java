/**
 * Soleproof's own engine for exact cover with optional items and multiplicities.
 *
 * <p>A model becomes a {@code Cover}, which is split into plain {@code Subproblem}s and simplified.
 * {@code SearchChooser} gives each to the frontier, sieve or clash search, and a {@code WorkQueue}
 * shares that search's branches out among threads.
 */
@NullMarked
package org.soleproof.backend.cover;

import org.jspecify.annotations.NullMarked;
