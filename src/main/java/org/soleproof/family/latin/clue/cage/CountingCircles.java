package org.soleproof.family.latin.clue.cage;

import java.util.Optional;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueLogic;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/** A number in a circle tells how many circles hold it. */
public final class CountingCircles extends ClueKind {

  public CountingCircles() {
    super(
        spec(
                "counting-circles",
                Form.SET,
                Reads.RANGE,
                "A number in a circle tells how many circles of its set hold that number")
            .moves(Invariance.UNORDERED)
            .knownAs("counting circles?"));
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return clue.cells().stream()
        .allMatch(
            cell -> square.occurrences(square.symbol(cell), clue.cells()) == square.number(cell));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    ClueLogic logic = terms.logic();
    Symbols symbols = terms.grid().symbols();
    var used = new Ints.Builder();
    for (int symbol : symbols.all().toArray()) {
      int number = symbols.number(symbol);
      terms.scanSymbols(
          clue.cells(),
          0,
          (count, position, held) ->
              Optional.of(held == symbol ? count + 1 : count).filter(next -> next <= number),
          count -> count == 0 || count == number);
      used.add(logic.any(clue.cells().map(cell -> logic.holds(cell, held -> held == symbol))));
    }
    // This follows, and tells a search early which numbers can be used together.
    logic.weigh(used.build(), symbols.all().map(symbols::number), clue.cells().size());
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    int set = canvas.nextNumber(this);
    for (int cell : clue.cells().toArray()) {
      canvas.cellMarks().circle(canvas.centre(cell), 0.42, ClueCanvas.THIN);
      if (set > 1) {
        canvas.tag(cell, Integer.toString(set));
      }
    }
  }
}
