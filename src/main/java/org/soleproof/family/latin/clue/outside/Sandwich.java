package org.soleproof.family.latin.clue.outside;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Xy;

/** The digits between the lowest and the highest of a row or column add up to the value. */
public final class Sandwich extends OutsideNumber {

  private record Seen(int crusts, int sum) {}

  public Sandwich() {
    super(
        spec(
                "sandwich",
                Form.SIDE,
                Reads.DIGITS,
                "A plain number outside is the sum of the cells between the lowest and the highest of its row or column")
            .moves(Invariance.REVERSIBLE)
            .inFpuzzles("sandwichsum")
            .knownAs("sandwichs?")
            .generated());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    List<Integer> line = Arrays.stream(square.numbers(clue.cells())).boxed().toList();
    int low = line.indexOf(1);
    int high = line.indexOf(line.size());
    return IntStream.range(Math.min(low, high) + 1, Math.max(low, high)).map(line::get).sum()
        == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int size = terms.grid().size();
    terms.scan(
        clue.cells(),
        new Seen(0, 0),
        (seen, position, digit) -> {
          int crusts = (digit == 1 ? 1 : 0) + (digit == size ? 1 : 0);
          var next =
              new Seen(
                  seen.crusts() + crusts,
                  seen.sum() + (crusts == 0 && seen.crusts() == 1 ? digit : 0));
          return (next.crusts() < 2
                  ? next.sum() <= clue.value()
                  : next.crusts() == 2 && next.sum() == clue.value())
              ? Optional.of(next)
              : Optional.empty();
        },
        seen -> seen.crusts() == 2);
  }

  /** The plain number is this kind's mark. */
  @Override
  protected void frame(Drawing layer, Xy at) {}
}
