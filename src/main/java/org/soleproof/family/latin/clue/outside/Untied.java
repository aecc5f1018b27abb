package org.soleproof.family.latin.clue.outside;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** No other row or column spells the same number, from either end. */
public final class Untied extends ClueKind {

  public Untied() {
    super(
        spec(
                "untied",
                Form.SIDE,
                Reads.RANGE,
                "No other row or column, from either end, reads the same as one marked * does from there")
            .moves(Invariance.ORDERED)
            .partOfRules());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] own = square.numbers(clue.cells());
    return IntStream.range(0, 4)
            .boxed()
            .flatMap(side -> square.grid().cells().seenFrom(side).stream())
            .filter(line -> Arrays.equals(square.numbers(line), own))
            .count()
        == 1;
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    var order = new LineOrder(terms.grid(), terms.logic());
    order.lines().stream()
        .filter(line -> !line.equals(clue.cells()))
        .forEach(line -> order.requireDifferent(line, clue.cells()));
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    Xy first = canvas.centre(clue.cells().get(0));
    canvas
        .overlay()
        .text(
            ClueCanvas.towards(first, canvas.centre(clue.cells().get(1)), -0.6),
            "*",
            0.26,
            Pen.INK);
  }

  @Override
  protected Optional<String> gridFault(LatinClue clue, LatinGrid grid) {
    return unless(
        grid.hasFullLines() && grid.width() > 1, "needs rows and columns that hold every digit");
  }
}
