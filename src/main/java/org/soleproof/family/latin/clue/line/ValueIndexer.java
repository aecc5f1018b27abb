package org.soleproof.family.latin.clue.line;

import java.util.Optional;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** The second cell tells which of the further cells is equal to the first. */
public final class ValueIndexer extends ColouredLine {

  public ValueIndexer() {
    super(
        spec(
                "value-indexer",
                Form.LINE,
                Reads.RANGE,
                "On a line marked I, the second cell counts along the rest to a cell that equals the first")
            .moves(Invariance.ORDERED),
        "#f5b7b1",
        "I");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    return line[1] >= 1 && line[1] + 1 < line.length && line[line[1] + 1] == line[0];
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    // The state is the first two numbers, until the cell that they ask for is met.
    terms.scan(
        clue.cells(),
        Ints.EMPTY,
        (asked, position, number) ->
            position < 2
                ? Optional.of(asked.plus(number)).filter(unused -> position == 0 || number > 0)
                : asked.isEmpty() || asked.get(1) != position - 1
                    ? Optional.of(asked)
                    : Optional.of(Ints.EMPTY).filter(unused -> number == asked.get(0)),
        Ints::isEmpty);
  }

  @Override
  protected Optional<String> fault(LatinClue clue, LatinGrid grid) {
    return unless(clue.cells().size() >= 3, "must have three cells or more");
  }
}
