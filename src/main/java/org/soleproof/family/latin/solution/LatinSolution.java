package org.soleproof.family.latin.solution;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.soleproof.family.latin.drawing.LatinDrawing;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinRules;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** A symbol for each cell of each square. */
public record LatinSolution(Latin latin, Ints symbols) implements Witness {
  public LatinSolution(Latin latin, int[] symbols) {
    this(latin, Ints.of(symbols));
  }

  /** Empty unless the view is a full grid of the puzzle's symbols. */
  public static Optional<LatinSolution> read(Latin latin, Solution view) {
    LatinGrid grid = latin.grid();
    int size = grid.size();
    if (view.grid().size() != grid.squares() * (size + 1) - 1) {
      return Optional.empty();
    }
    int[] symbols = new int[grid.cellCount()];
    for (int line = 0; line < grid.squares() * size; line++) {
      String[] row = view.grid().get(line + line / size).split(" ", -1);
      for (int column = 0; column < size; column++) {
        int symbol = row.length == size ? grid.symbols().indexOf(row[column]) : Symbols.BLANK;
        if (symbol == Symbols.BLANK) {
          return Optional.empty();
        }
        symbols[line * size + column] = symbol;
      }
    }
    return Optional.of(new LatinSolution(latin, symbols));
  }

  @Override
  public Optional<String> violation() {
    return new LatinRules(latin).violation(symbols.toArray());
  }

  @Override
  public Solution view() {
    return new Solution(latin.rows(symbols.toArray()), Map.of(), Map.of());
  }

  @Override
  public Drawing draw() {
    return LatinDrawing.of(latin, symbols);
  }

  @Override
  public Map<String, Integer> contents() {
    Map<String, Integer> contents = new LinkedHashMap<>();
    for (int cell = 0; cell < symbols.size(); cell++) {
      contents.put(latin.grid().nameOf(cell), symbols.get(cell));
    }
    return contents;
  }
}
