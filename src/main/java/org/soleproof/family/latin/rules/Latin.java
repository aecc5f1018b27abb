package org.soleproof.family.latin.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/**
 * A Latin puzzle.
 *
 * @param givens for each cell of each square, a symbol or {@link Symbols#BLANK}
 * @param place where it was read, for messages
 */
public record Latin(LatinGrid grid, Ints givens, List<LatinClue> clues, Place place) {
  public Latin {
    clues = ClueContext.complete(grid, clues);
  }

  public Latin withGivens(Ints changed) {
    return new Latin(grid, changed, clues, place);
  }

  public Latin withClues(List<LatinClue> changed) {
    return new Latin(grid, givens, changed, place);
  }

  public Latin withoutGivens(Ints cells) {
    int[] left = givens.toArray();
    cells.stream().forEach(cell -> left[cell] = Symbols.BLANK);
    return withGivens(Ints.of(left));
  }

  /** A given as its designer would know it. */
  public String nameOfGiven(int cell) {
    return "the given " + grid.symbols().names().get(givens.get(cell)) + " at " + grid.nameOf(cell);
  }

  public Ints givenCells() {
    return Ints.of(
        IntStream.range(0, givens.size())
            .filter(cell -> givens.get(cell) != Symbols.BLANK)
            .toArray());
  }

  public int givenCount() {
    return givenCells().size();
  }

  /**
   * Rows of symbols between single spaces, with a dot for a blank and an empty row between squares.
   */
  public List<String> rows(int[] symbols) {
    List<String> names = grid.symbols().names();
    List<String> rows = new ArrayList<>();
    var row = new StringBuilder();
    for (int start = 0; start < grid.squares() * grid.area(); start += grid.width()) {
      if (start > 0 && start % grid.area() == 0) {
        rows.add("");
      }
      row.setLength(0);
      for (int cell = start; cell < start + grid.width(); cell++) {
        row.append(' ').append(symbols[cell] == Symbols.BLANK ? "." : names.get(symbols[cell]));
      }
      rows.add(row.substring(1));
    }
    return rows;
  }

  /** One of the squares, as a puzzle of its own. */
  public Latin square(int square) {
    if (grid.squares() == 1) {
      return this;
    }
    return new Latin(
        new LatinGrid(grid.size(), grid.symbols(), grid.regions(), grid.diagonals(), 1),
        Ints.of(
            Arrays.copyOfRange(givens.toArray(), square * grid.area(), (square + 1) * grid.area())),
        clues.stream()
            .filter(clue -> clue.square() == square)
            .map(clue -> clue.inSquare(0))
            .toList(),
        place);
  }
}
