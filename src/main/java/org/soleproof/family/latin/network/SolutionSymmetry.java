package org.soleproof.family.latin.network;

import org.soleproof.model.Ints;

/**
 * A symmetry of solutions.
 *
 * @param motion the image of each cell of a square
 * @param renaming the image of each symbol, square after square
 */
public record SolutionSymmetry(Ints motion, Ints renaming) {}
