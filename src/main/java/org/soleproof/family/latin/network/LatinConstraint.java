package org.soleproof.family.latin.network;

import java.util.function.Supplier;
import org.soleproof.model.Ints;
import org.soleproof.model.Mdd;

/**
 * One constraint. Cells are numbered through all squares, and a set of symbols has a bit for each.
 */
public sealed interface LatinConstraint {
  /** The cell holds one of the symbols. */
  record Allowed(int cell, int symbols) implements LatinConstraint {}

  /** No symbol occurs more often than in a row. */
  record House(Ints cells) implements LatinConstraint {}

  /** No symbol occurs twice. */
  record Distinct(Ints cells) implements LatinConstraint {}

  /**
   * For each symbol of the first cell, the set that the second may hold. The two are different
   * cells.
   */
  record Relation(int first, int second, Ints allowed) implements LatinConstraint {}

  /** The different cells, which hold numbers, add up to the total with these weights. */
  record Equation(Ints cells, Ints weights, int total) implements LatinConstraint {}

  /** The cells spell a path through a diagram, which is made only when it is needed. */
  record MddPath(Ints cells, Supplier<Mdd> layers) implements LatinConstraint {}
}
