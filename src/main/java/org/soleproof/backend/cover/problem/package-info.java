/** A cover problem: how a model is read as one, and how it is simplified. */
@NullMarked
package org.soleproof.backend.cover.problem;

import org.jspecify.annotations.NullMarked;
