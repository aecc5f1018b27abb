package org.soleproof.family.latin.clue.outside;

import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** The first number that is lower than one before it. */
public final class HiddenSkyscraper extends OutsideNumber {

  private static final int FOUND = Integer.MAX_VALUE;

  public HiddenSkyscraper() {
    super(
        spec(
                "hidden-skyscraper",
                Form.SIDE,
                Reads.RANGE,
                "A number outside in a dashed box is the first, seen from there, that is lower than one before it")
            .moves(Invariance.ORDERED)
            .knownAs("hidden skyscrapers?")
            .generated());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    return IntStream.range(1, line.length)
        .filter(i -> line[i] < line[i - 1])
        .limit(1)
        .anyMatch(i -> line[i] == clue.value());
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.scan(
        clue.cells(),
        0,
        (highest, position, digit) ->
            digit >= highest || highest == FOUND
                ? Optional.of(Math.max(highest, digit))
                : Optional.of(FOUND).filter(unused -> digit == clue.value()),
        highest -> highest == FOUND);
  }

  @Override
  protected void frame(Drawing layer, Xy at) {
    layer.area(
        Polygon.box(at.x() - 0.33, at.y() - 0.33, 0.66, 0.66),
        Pen.line(Pen.GREY, 0.025).withDashes());
  }
}
