package org.soleproof.family.latin.clue.general;

import java.util.function.Consumer;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;

/** All the clues of at least one case hold. */
public final class EitherOr extends ClueKind {

  public EitherOr() {
    super(
        spec("either", Form.TEXT, Reads.SYMBOLS, "Cells marked ? obey {clue}").value(Value.DETAIL));
  }

  @Override
  protected LatinClue read(LatinClue placed, String text, ClueReader reader) {
    Brackets brackets = Brackets.read(text, this, reader);
    if (!brackets.rest().isEmpty() || brackets.cases().size() < 2) {
      throw reader.error(
          "either needs two cases or more and nothing else, as in: either (odd at R1C1) or (even at R1C2) and (even at R1C3)");
    }
    var cases = new Alternatives(brackets.cases().stream().map(reader::inner).toList());
    return placed.withCells(Brackets.cellsOf(cases.clues())).withDetail(cases);
  }

  @Override
  public String text(LatinClue clue, LatinGrid grid) {
    return key() + " " + clue.detail(Alternatives.class).text(grid);
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return clue.detail(Alternatives.class).cases().stream()
        .anyMatch(clues -> clues.stream().allMatch(inner -> inner.holds(square)));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    terms.either(
        clue.detail(Alternatives.class).cases().stream()
            .<Consumer<ClueTerms>>map(
                clues -> own -> clues.forEach(inner -> inner.kind().encode(inner, own)))
            .toList());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    clue.cells().stream().forEach(cell -> canvas.tag(cell, "?"));
  }
}
