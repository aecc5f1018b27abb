package org.soleproof.family.latin.clue.general;

import java.util.ArrayList;
import java.util.List;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** A condition that names its cells, such as {@code 2 * R1C1 + R1C2 = R5C5}. */
public final class CellRule extends ClueKind {

  public CellRule() {
    super(
        spec("rule", Form.TEXT, Reads.NUMBERS, "Cells marked f obey the {clue}")
            .moves(Invariance.ORDERED)
            .value(Value.DETAIL));
  }

  @Override
  protected LatinClue read(LatinClue placed, String text, ClueReader reader) {
    List<Integer> cells = new ArrayList<>();
    Arithmetic condition =
        ArithmeticReader.read(
            text,
            reader,
            name -> {
              int cell = reader.cells().read(name);
              if (!cells.contains(cell)) {
                cells.add(cell);
              }
              return cells.indexOf(cell);
            });
    return placed.withCells(Ints.copyOf(cells)).withDetail(condition);
  }

  @Override
  public String text(LatinClue clue, LatinGrid grid) {
    return key()
        + " "
        + clue.detail(Arithmetic.class).text(index -> grid.cells().name(clue.cells().get(index)));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return ArithmeticCheck.holds(clue.detail(Arithmetic.class), square.numbers(clue.cells()));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    ArithmeticTerms.encode(clue.detail(Arithmetic.class), clue.cells(), terms);
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.trace(clue.cells(), "#f0b27a", "f");
  }
}
