/** Solving step by step as a person would, and grading by the hardest step. */
@NullMarked
package org.soleproof.family.galaxies.reasoning;

import org.jspecify.annotations.NullMarked;
