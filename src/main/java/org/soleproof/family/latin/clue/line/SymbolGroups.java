package org.soleproof.family.latin.clue.line;

import java.util.List;
import java.util.stream.Collectors;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * Sets of symbols that share none, as in {@code 1 2 / 3 4 / 5 6}.
 *
 * @param sets the indexes of each set's symbols
 */
public record SymbolGroups(List<Ints> sets) implements ClueDetail {
  @Override
  public String text(LatinGrid grid) {
    return sets.stream().map(grid.symbols()::text).collect(Collectors.joining(" / "));
  }
}
