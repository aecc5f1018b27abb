/**
 * Dynamic programming over the frontiers of a board that is filled in order. It suits narrow
 * boards.
 */
@NullMarked
package org.soleproof.backend.cover.frontier;

import org.jspecify.annotations.NullMarked;
