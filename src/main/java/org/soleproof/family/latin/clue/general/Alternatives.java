package org.soleproof.family.latin.clue.general;

import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import org.soleproof.family.latin.clue.ClueDetail;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;

/** Lists of clues, of which at least one must hold whole. */
public record Alternatives(List<List<LatinClue>> cases) implements ClueDetail {
  @Override
  public String text(LatinGrid grid) {
    return cases.stream()
        .map(clues -> Brackets.text(clues, grid))
        .collect(Collectors.joining(" or "));
  }

  @Override
  public List<LatinClue> clues() {
    return cases.stream().flatMap(List::stream).toList();
  }

  @Override
  public ClueDetail moved(IntUnaryOperator image) {
    return new Alternatives(
        cases.stream()
            .map(clues -> clues.stream().map(clue -> clue.moved(image)).toList())
            .toList());
  }
}
