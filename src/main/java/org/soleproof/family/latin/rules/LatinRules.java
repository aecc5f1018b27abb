package org.soleproof.family.latin.rules;

import java.util.Optional;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;

/**
 * The rule checker. It works from the puzzle and the symbols of a solution, and knows no encoding
 * and no search.
 */
public final class LatinRules {
  public static final String NOT_FULL =
      "the grid is not of the right size, or a cell holds no symbol";

  private final Latin latin;
  private final LatinGrid grid;
  private final int width;

  public LatinRules(Latin latin) {
    this.latin = latin;
    grid = latin.grid();
    width = grid.width();
  }

  /** The rule that is broken by a symbol for every cell, if any. */
  public Optional<String> violation(int[] symbols) {
    if (symbols.length != grid.cellCount()) {
      return Optional.of(NOT_FULL);
    }
    for (int cell = 0; cell < symbols.length; cell++) {
      if (symbols[cell] < 0 || symbols[cell] >= grid.symbols().count()) {
        return Optional.of(NOT_FULL);
      }
      int given = latin.givens().get(cell);
      if (given != Symbols.BLANK && given != symbols[cell]) {
        return Optional.of(grid.nameOf(cell) + " does not hold its given " + name(given));
      }
    }
    Optional<String> excess = excess(symbols).or(() -> strayUnknown(symbols));
    if (excess.isPresent()) {
      return excess;
    }
    for (LatinClue clue : latin.clues()) {
      if (!clue.holds(FilledSquare.of(grid, symbols, clue.square()))) {
        return Optional.of(clue.name(grid) + " is not met");
      }
    }
    return Optional.empty();
  }

  private Optional<String> strayUnknown(int[] symbols) {
    int cell = grid.area();
    for (Unknowns group : grid.cells().unknowns()) {
      for (int end = cell + group.count(); cell < end; cell++) {
        if (!group.symbols().sortedContains(symbols[cell])) {
          return Optional.of(grid.nameOf(cell) + " may not hold " + name(symbols[cell]));
        }
      }
    }
    return Optional.empty();
  }

  /** A simple reason why there can be no solution, if there is one. */
  public Optional<String> obstacle() {
    int size = grid.order();
    if (size > 1 && grid.squares() >= size && !grid.symbols().hasRepeats()) {
      return Optional.of(
          "no more than "
              + (size - 1)
              + " of order "
              + size
              + " can be mutually orthogonal, and the design has "
              + grid.squares()
              + " squares");
    }
    for (LatinClue clue : latin.clues()) {
      Optional<String> reason = clue.kind().obstacle(clue, grid);
      if (reason.isPresent()) {
        return Optional.of(clue.name(grid) + " " + reason.get());
      }
    }
    Optional<String> excess = excess(latin.givens().toArray());
    return excess.isPresent() ? Optional.of("among the givens, " + excess.get()) : excess;
  }

  /** What occurs too often. In a full grid, nothing can then occur too seldom. */
  private Optional<String> excess(int[] symbols) {
    Optional<String> found = Optional.empty();
    for (int square = 0; square < grid.squares() && found.isEmpty(); square++) {
      found = excessWithin(symbols, square);
      for (int other = 0; other < square && found.isEmpty(); other++) {
        found = excessPair(symbols, other, square);
      }
    }
    return found;
  }

  private Optional<String> excessWithin(int[] symbols, int square) {
    Diagonals diagonals = grid.diagonals();
    int count = grid.symbols().count();
    int regionCount = 0;
    for (int cell = 0; cell < grid.regions().size(); cell++) {
      regionCount = Math.max(regionCount, grid.regionOf(cell) + 1);
    }
    byte[] rows = new byte[grid.height() * count];
    byte[] columns = new byte[width * count];
    byte[] falling = new byte[width * count];
    byte[] rising = new byte[width * count];
    byte[] regions = new byte[regionCount * count];
    for (int row = 0; row < grid.height(); row++) {
      for (int column = 0; column < width; column++) {
        int symbol = symbols[square * grid.area() + row * width + column];
        if (symbol == Symbols.BLANK) {
          continue;
        }
        int most = grid.symbols().copies(symbol);
        int region = grid.regionOf(row * width + column);
        if (grid.rowRule() && ++rows[row * count + symbol] > most) {
          return tooMany("row " + (row + 1), square, symbol);
        }
        if (grid.rowRule() && ++columns[column * count + symbol] > most) {
          return tooMany("column " + (column + 1), square, symbol);
        }
        if (region != LatinGrid.NO_REGION && ++regions[region * count + symbol] > most) {
          return tooMany("the region of " + Cells.at(row + 1, column + 1), square, symbol);
        }
        if (diagonals != Diagonals.NONE) {
          boolean falls =
              diagonals == Diagonals.BROKEN || (diagonals != Diagonals.RISING && row == column);
          boolean rises =
              diagonals == Diagonals.BROKEN
                  || (diagonals != Diagonals.FALLING && row + column == width - 1);
          if ((falls && ++falling[(column - row + width) % width * count + symbol] > most)
              || (rises && ++rising[(column + row) % width * count + symbol] > most)) {
            return tooMany("a diagonal through " + Cells.at(row + 1, column + 1), square, symbol);
          }
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> excessPair(int[] symbols, int first, int second) {
    int[][] uses = new int[grid.symbols().count()][grid.symbols().count()];
    for (int cell = 0; cell < grid.area(); cell++) {
      int a = symbols[first * grid.area() + cell];
      int b = symbols[second * grid.area() + cell];
      if (a != Symbols.BLANK
          && b != Symbols.BLANK
          && ++uses[a][b] > grid.symbols().copies(a) * grid.symbols().copies(b)) {
        return Optional.of(
            "squares "
                + (first + 1)
                + " and "
                + (second + 1)
                + " pair "
                + name(a)
                + " with "
                + name(b)
                + " once too often, at "
                + grid.cells().name(cell));
      }
    }
    return Optional.empty();
  }

  private Optional<String> tooMany(String house, int square, int symbol) {
    int most = grid.symbols().copies(symbol);
    return Optional.of(
        house
            + ofSquare(square)
            + " has "
            + name(symbol)
            + (most == 1 ? " twice" : " more than " + most + " times"));
  }

  private String ofSquare(int square) {
    return grid.squares() == 1 ? "" : " of square " + (square + 1);
  }

  private String name(int symbol) {
    return grid.symbols().names().get(symbol);
  }
}
