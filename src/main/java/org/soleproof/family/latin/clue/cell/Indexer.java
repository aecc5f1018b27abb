package org.soleproof.family.latin.clue.cell;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueSpec;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/**
 * The clue's other cells are its row, column or region. The cell's digit is the position in them of
 * the digit that is the cell's own position.
 */
abstract class Indexer extends ClueKind {
  private final String colour;
  private final String tag;

  Indexer(ClueSpec spec, String colour, String tag) {
    super(spec.partOfRules());
    this.colour = colour;
    this.tag = tag;
  }

  /** The number of the row, column or region that a cell points into. */
  abstract int houseOf(int cell, LatinGrid grid);

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    int cell = clue.cells().get(0);
    int pointed = square.number(cell);
    if (pointed < 1 || pointed > clue.others().size()) {
      return false;
    }
    int back = square.number(clue.others().get(pointed - 1));
    return back >= 1 && back <= clue.others().size() && clue.others().get(back - 1) == cell;
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    int cell = clue.cells().get(0);
    Ints line = clue.others();
    int own = Arrays.binarySearch(line.toArray(), cell) + 1;
    terms.allow(cell, digit -> digit >= 1 && digit <= line.size());
    boolean rowRule = terms.grid().rowRule();
    for (int i = 0; i < line.size(); i++) {
      int position = i + 1;
      // Where no digit repeats in the line, the rule holds in both directions.
      terms.relate(cell, line.get(i), (a, b) -> a == position ? b == own : b != own || !rowRule);
    }
  }

  @Override
  protected Optional<String> fault(LatinClue clue, LatinGrid grid) {
    return unless(clue.cells().get(0) < grid.area(), "must lie in the grid");
  }

  @Override
  protected Ints others(LatinClue clue, ClueContext context) {
    LatinGrid grid = context.grid();
    int own = houseOf(clue.cells().get(0), grid);
    return Ints.of(
        IntStream.range(0, grid.area()).filter(cell -> houseOf(cell, grid) == own).toArray());
  }

  /** The other cells say all, so a reflection may turn one kind of indexer into another. */
  @Override
  public Object moved(LatinClue clue, Ints motion) {
    return List.of(Indexer.class, clue.cells().map(motion::get), clue.others().map(motion::get));
  }

  @Override
  public boolean dependsOnRegions(LatinClue clue) {
    return false;
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    canvas.group(clue.cells(), colour, tag);
  }
}
