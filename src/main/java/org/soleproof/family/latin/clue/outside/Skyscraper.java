package org.soleproof.family.latin.clue.outside;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** So many digits of a row or column are higher than all before them. */
public final class Skyscraper extends OutsideNumber {

  private record Skyline(int highest, int count) {}

  public Skyscraper() {
    super(
        spec(
                "skyscraper",
                Form.SIDE,
                Reads.RANGE,
                "A boxed number outside counts the cells that are higher than all before them, seen from there")
            .moves(Invariance.ORDERED)
            .inUserScript("skyscraper")
            .knownAs("skyscrapers?")
            .generated());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    return IntStream.range(0, line.length)
            .filter(
                i -> line[i] > 0 && Arrays.stream(line, 0, i).allMatch(nearer -> nearer < line[i]))
            .count()
        == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    LatinGrid grid = terms.grid();
    int lowest = grid.symbols().number(0);
    int top = grid.hasFullLines() ? grid.symbols().highest() : 0;
    terms.scan(
        clue.cells(),
        new Skyline(0, 0),
        (view, position, digit) -> {
          Skyline next = digit > view.highest() ? new Skyline(digit, view.count() + 1) : view;
          // Where the digits of a line differ, the highest of the first few cannot be very low.
          boolean possible =
              !grid.rowRule()
                  || ((digit != view.highest() || digit == 0)
                      && next.highest() >= lowest + position);
          return possible && next.count() <= clue.value() ? Optional.of(next) : Optional.empty();
        },
        view -> view.highest() >= top && view.count() == clue.value());
  }

  @Override
  protected void frame(Drawing layer, Xy at) {
    layer.area(Polygon.box(at.x() - 0.33, at.y() - 0.33, 0.66, 0.66), Pen.line(Pen.GREY, 0.025));
  }
}
