package org.soleproof.family.latin.clue.rule;

import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** The middle number has the lowest above it or the highest below it. */
public final class DutchFlatmates extends GlobalRule {

  public DutchFlatmates() {
    super(
        spec(
                "dutch-flatmates",
                Form.GLOBAL,
                Reads.DIGITS,
                "The middle number always has a 1 just above it or the highest number just below it")
            .knownAs("dutch flat ?mates?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    Cells cells = square.grid().cells();
    int order = square.grid().order();
    return IntStream.range(0, cells.area())
        .filter(cell -> square.number(cell) == (order + 1) / 2)
        .allMatch(
            cell ->
                (cell >= cells.width() && square.number(cell - cells.width()) == 1)
                    || (cell + cells.width() < cells.area()
                        && square.number(cell + cells.width()) == order));
  }

  /**
   * Whether the cell before holds 1, and whether it is the middle number and still needs a mate.
   */
  private record Above(boolean isOne, boolean isAlone) {}

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int highest = terms.grid().symbols().highest();
    int middle = highest - highest / 2;
    for (Ints column : terms.grid().cells().seenFrom(0)) {
      terms.scan(
          column,
          new Above(false, false),
          (above, position, digit) ->
              Optional.of(new Above(digit == 1, digit == middle && !above.isOne()))
                  .filter(unused -> !above.isAlone() || digit == highest),
          above -> !above.isAlone());
    }
  }
}
