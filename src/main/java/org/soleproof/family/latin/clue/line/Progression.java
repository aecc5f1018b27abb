package org.soleproof.family.latin.clue.line;

import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;

/** The numbers along the line change by one step, which may be 0. */
public final class Progression extends ColouredLine {
  public Progression() {
    super(
        spec(
                "sequence",
                Form.LINE,
                Reads.NUMBERS,
                "The numbers along a line marked Q change by the same step each time, which may be 0")
            .moves(Invariance.REVERSIBLE)
            .knownAs("sequences?( lines?)?"),
        "#d9c9a3",
        "Q");
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    return IntStream.range(0, line.length)
        .allMatch(i -> line[i] == line[0] + i * (line[1] - line[0]));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    // The state is the last number, and then the step too.
    terms.scan(
        clue.cells(),
        Ints.EMPTY,
        (state, position, number) ->
            Optional.of(position == 0 ? Ints.of(number) : Ints.of(number, number - state.get(0)))
                .filter(next -> position < 2 || next.get(1) == state.get(1)),
        state -> true);
  }
}
