package org.soleproof.family.latin.clue.outside;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** The rank of a row or column among them all, read as numbers from both ends. */
public final class FullRank extends OutsideNumber {

  public FullRank() {
    super(
        spec(
                "rank",
                Form.SIDE,
                Reads.RANGE,
                "A number outside after # is the rank, from the lowest, of the number that is read from there among all that are read from the four sides")
            .moves(Invariance.ORDERED));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] own = square.numbers(clue.cells());
    long lower =
        IntStream.range(0, 4)
            .boxed()
            .flatMap(side -> square.grid().cells().seenFrom(side).stream())
            .filter(line -> Arrays.compare(square.numbers(line), own) < 0)
            .count();
    return lower + 1 == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    ClueLogic logic = terms.logic();
    var order = new LineOrder(terms.grid(), logic);
    Ints own = clue.cells();
    // Each symbol starts one line on each side, so the rank tells the first, and three rivals
    // remain.
    int first = Math.floorDiv(clue.value() - 1, 4);
    terms.allowSymbols(own.get(0), Ints.of(first));
    var lower = new Ints.Builder();
    var notLower = new Ints.Builder();
    for (Ints line : order.lines()) {
      if (!line.equals(own) && !order.startApart(line, own)) {
        int isRival = logic.holds(line.get(0), held -> held == first);
        int isLower = order.less(line, own);
        lower.add(logic.all(Ints.of(isRival, isLower)));
        notLower.add(logic.all(Ints.of(isRival, -isLower)));
      }
    }
    int below = Math.floorMod(clue.value() - 1, 4);
    logic.count(lower.build(), below, below);
    logic.count(notLower.build(), 3 - below, 3 - below);
  }

  @Override
  protected void frame(Drawing layer, Xy at) {
    layer.text(at.plus(-0.36, -0.12), "#", 0.26, Pen.GREY);
  }

  @Override
  protected Optional<String> gridFault(LatinClue clue, LatinGrid grid) {
    return unless(
        grid.hasFullLines() && grid.width() > 1, "needs rows and columns that hold every digit");
  }
}
