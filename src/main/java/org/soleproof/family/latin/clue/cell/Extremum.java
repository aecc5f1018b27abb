package org.soleproof.family.latin.clue.cell;

import java.util.Arrays;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.model.Ints;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/**
 * The cell is above (sign 1) or below (sign -1) the clue's other cells: its neighbours that lack
 * the same mark.
 */
abstract class Extremum extends ClueKind {
  private final int sign;

  Extremum(ClueSpec spec, int sign) {
    super(spec);
    this.sign = sign;
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int own = square.number(clue.cells().get(0));
    return square.hasNumbers(clue.others())
        && Arrays.stream(square.numbers(clue.others()))
            .allMatch(other -> sign > 0 ? own > other : own < other);
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int cell = clue.cells().get(0);
    terms.allow(cell, number -> true);
    clue.others().stream()
        .forEach(other -> terms.relate(cell, other, (a, b) -> sign * (a - b) > 0));
  }

  @Override
  protected Ints others(LatinClue clue, ClueContext context) {
    Ints alike = context.cellsOf(clue, mark -> mark.kind().equals(this)).sorted();
    return Ints.of(
        context.grid().cells().neighbours(clue.cells().get(0)).stream()
            .filter(other -> !alike.sortedContains(other))
            .toArray());
  }

  /** The other cells follow from the marks, which are clues of their own. */
  @Override
  public Object moved(LatinClue clue, Ints motion) {
    return super.moved(clue.withOthers(Ints.EMPTY), motion);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.shading().area(canvas.outline(clue.cells(), 0), Pen.solid(ClueCanvas.SHADE));
    Xy cell = canvas.middle(clue.cells());
    for (Xy neighbour : canvas.centres(clue.others())) {
      Xy tip = ClueCanvas.towards(cell, neighbour, sign > 0 ? 0.45 : 0.36);
      ClueCanvas.chevron(
          canvas.overlay(), tip, sign > 0 ? cell : neighbour, 0.09, 1.4, ClueCanvas.THIN);
    }
  }
}
