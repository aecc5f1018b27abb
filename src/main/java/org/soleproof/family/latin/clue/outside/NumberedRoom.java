package org.soleproof.family.latin.clue.outside;

import java.util.List;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** The first cell tells where the number stands. */
public final class NumberedRoom extends OutsideNumber {

  public NumberedRoom() {
    super(
        spec(
                "numbered-room",
                Form.SIDE,
                Reads.RANGE,
                "A number outside in a diamond stands in the Xth cell from there, X being the first of them")
            .moves(Invariance.ORDERED)
            .knownAs("numbered rooms?")
            .generated());
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    return line[0] >= 1 && line[0] <= line.length && line[line[0] - 1] == clue.value();
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    Ints line = clue.cells();
    boolean rowRule = terms.grid().rowRule();
    terms.allow(line.get(0), digit -> digit >= 1 && digit <= line.size());
    for (int i = 0; i < line.size(); i++) {
      int room = i + 1;
      terms.relate(
          line.get(0),
          line.get(i),
          (first, held) -> first == room ? held == clue.value() : held != clue.value() || !rowRule);
    }
  }

  @Override
  protected void frame(Drawing layer, Xy at) {
    layer.area(
        new Polygon(
            List.of(at.plus(0, -0.42), at.plus(0.42, 0), at.plus(0, 0.42), at.plus(-0.42, 0))),
        Pen.line(Pen.GREY, 0.025));
  }
}
