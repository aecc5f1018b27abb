package org.soleproof.family.latin.clue.line;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.Footprint;
import org.soleproof.family.latin.clue.FpuzzlesCodec;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Polygon;
import org.soleproof.picture.Xy;

/** The ends differ by much, and no inner cell lies from one to the other. */
public final class Lockout extends ClueKind {

  public Lockout() {
    super(
        spec(
                "lockout",
                Form.LINE,
                Reads.NUMBERS,
                "The diamonds of a line differ by at least {value}, and the cells between them are below both or above both")
            .moves(Invariance.REVERSIBLE)
            .takes(Footprint.LINE)
            .generated()
            .valueFrom(0)
            .inFpuzzles(FpuzzlesCodec.withoutValue("lockout"))
            .knownAs("lockouts?( lines?)?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] line = square.numbers(clue.cells());
    int last = line.length - 1;
    return Math.abs(line[0] - line[last]) >= clue.value()
        && IntStream.range(1, last).allMatch(i -> (line[i] - line[0]) * (line[i] - line[last]) > 0);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    Ints line = clue.cells();
    Ints ends = Ints.of(line.get(0), line.get(line.size() - 1));
    terms.relateAlong(ends, 1, (a, b) -> a - b >= clue.value() || b - a >= clue.value());
    for (int i = 1; i < line.size() - 1; i++) {
      // The state is the numbers so far.
      terms.scan(
          ends.plus(line.get(i)),
          Ints.EMPTY,
          (held, position, number) ->
              Optional.of(position < 2 ? held.plus(number).sorted() : held)
                  .filter(both -> position < 2 || number < both.get(0) || number > both.get(1)),
          both -> both.get(1) - both.get(0) >= clue.value());
    }
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    List<Xy> points = canvas.centres(clue.cells());
    canvas.thinLines().line(points, Pen.line("#aabeef", 0.14));
    for (Xy end : List.of(points.get(0), points.get(points.size() - 1))) {
      canvas
          .thinLines()
          .area(
              new Polygon(
                  List.of(
                      end.plus(0, -0.47),
                      end.plus(0.47, 0),
                      end.plus(0, 0.47),
                      end.plus(-0.47, 0))),
              ClueCanvas.SHAFT.filled(Pen.PAPER));
    }
  }

  @Override
  public OptionalInt usualValue(int size) {
    return OptionalInt.of(size / 2);
  }
}
