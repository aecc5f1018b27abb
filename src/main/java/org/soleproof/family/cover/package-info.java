/**
 * The kit for puzzles that are exact covers by listed pieces. A kind gives its placements, its
 * items, its rule check and its looks; models, symmetry, fixed parts, advice and sweeps follow.
 */
@NullMarked
package org.soleproof.family.cover;

import org.jspecify.annotations.NullMarked;
