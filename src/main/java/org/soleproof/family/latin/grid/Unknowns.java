package org.soleproof.family.latin.grid;

import java.util.List;
import java.util.Locale;
import org.soleproof.model.Ints;

/**
 * A group of further cells that a solution fills, such as the shading of each cell of the grid.
 * They hold the grid's symbols, and obey only the clues that name them.
 *
 * @param columns the width of a group that is a grid of its own, or 0 for a list
 * @param symbols the indexes of those that they may hold, ascending
 */
public record Unknowns(String name, int count, int columns, Ints symbols) {
  /** The limit on all groups' cells together. */
  public static final int MAX_CELLS = 4000;

  public static final int MAX_GROUPS = 100;

  /** The words of clues, which cannot be names. */
  public static final List<String> RESERVED =
      List.of(
          CellNames.GRID,
          "at",
          "in",
          "of",
          "from",
          "and",
          "or",
          "not",
          "mod",
          "abs",
          "min",
          "max",
          "square");

  public static boolean isName(String name) {
    return name.matches("[A-Za-z]{1,20}") && !RESERVED.contains(name.toLowerCase(Locale.ROOT));
  }

  public boolean isGrid() {
    return columns > 0;
  }

  /** The name of a member, which is counted from 0. */
  String nameOf(int member) {
    return isGrid()
        ? name + "." + Cells.at(member / columns + 1, member % columns + 1)
        : count == 1 ? name : name + (member + 1);
  }
}
