package org.soleproof.backend.cover.symmetry;

import org.soleproof.backend.cover.problem.Cover;

/**
 * A problem without shareable places, which stands for {@code weight} symmetric ones. Its
 * symmetries all map its solutions to its solutions.
 */
public record Subproblem(Cover cover, long weight) {}
