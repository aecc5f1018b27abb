package org.soleproof.family.latin.clue;

import java.util.function.IntPredicate;
import org.soleproof.model.Ints;

/**
 * Statements about cells that may be true or false, as literals, and rules on them. The negative of
 * a literal is its opposite. Making one says nothing; only the methods without a result do.
 */
public interface ClueLogic {
  /** The cell holds a symbol whose index passes the test. */
  int holds(int cell, IntPredicate symbol);

  int equal(int first, int second);

  /** The first cell's symbol comes before the second's. */
  int less(int first, int second);

  int any(Ints literals);

  default int all(Ints literals) {
    return -any(literals.map(literal -> -literal));
  }

  /** At least one is true. */
  void require(int... literals);

  /** From {@code least} to {@code most} are true. A literal may occur twice. */
  void count(Ints literals, int least, int most);

  /** The weights of those that are true add up to the total. */
  void weigh(Ints literals, Ints weights, int total);

  /** As many are true as the cell's number plus the excess. The symbols must be a range. */
  void countInto(Ints literals, int cell, int excess);

  /**
   * The grid falls into connected regions of one size with no symbol twice, whose cells have the
   * same label. There is a label for each cell of the grid, and the first symbols are used.
   */
  void divide(Ints labels, int size);

  /** The cells whose literals are true form one area, by shared sides, or none. */
  void connect(Ints cells, Ints literals);
}
