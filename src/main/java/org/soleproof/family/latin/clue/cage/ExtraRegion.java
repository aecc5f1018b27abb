package org.soleproof.family.latin.clue.cage;

import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** The cells hold no symbol more often than a row does. */
public final class ExtraRegion extends ClueKind {

  public ExtraRegion() {
    super(
        spec(
                "extra-region",
                Form.SET,
                Reads.EQUALITY,
                "Shaded cells with the same mark x hold no symbol more often than a row does")
            .moves(Invariance.UNORDERED)
            .partOfRules()
            .inFpuzzles("extraregion"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int[] held = square.symbolsAt(clue.cells());
    return Arrays.stream(held)
        .allMatch(
            symbol ->
                Arrays.stream(held).filter(other -> other == symbol).count()
                    <= square.grid().symbols().copies(symbol));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.house(clue.cells());
  }

  @Override
  public Collection<Ints> houses(LatinClue clue, LatinGrid grid) {
    return List.of(clue.cells());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.group(clue.cells(), ClueCanvas.SHADE, "x" + canvas.nextNumber(this));
  }
}
