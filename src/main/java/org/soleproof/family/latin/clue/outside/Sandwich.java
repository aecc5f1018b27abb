package org.soleproof.family.latin.clue.outside;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.line.Lunchbox;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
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
                Reads.RANGE,
                "A plain number outside is the sum of the cells between the lowest and the highest of its row or column")
            .moves(Invariance.REVERSIBLE)
            .inFpuzzles("sandwichsum")
            .knownAs("sandwichs?")
            .generated());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    List<Integer> line = Arrays.stream(square.numbers(clue.cells())).boxed().toList();
    int low = line.indexOf(Collections.min(line));
    int high = line.indexOf(Collections.max(line));
    return IntStream.range(Math.min(low, high) + 1, Math.max(low, high)).map(line::get).sum()
        == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    Symbols symbols = terms.grid().symbols();
    if (clue.cells().size() < symbols.count()) {
      Lunchbox.encodeFilling(clue.cells(), clue.value(), terms);
      return;
    }
    terms.scan(
        clue.cells(),
        new Seen(0, 0),
        (seen, position, digit) -> {
          int crusts = (digit == symbols.number(0) ? 1 : 0) + (digit == symbols.highest() ? 1 : 0);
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

  @Override
  protected Optional<String> gridFault(LatinClue clue, LatinGrid grid) {
    return unless(
        grid.rowRule(), "needs the row rule, so that one cell is the lowest and one the highest");
  }
}
