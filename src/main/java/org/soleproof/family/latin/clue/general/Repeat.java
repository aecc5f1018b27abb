package org.soleproof.family.latin.clue.general;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.soleproof.family.latin.clue.ClueCanvas;
import org.soleproof.family.latin.clue.ClueContext;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.ClueReader;
import org.soleproof.family.latin.clue.ClueTerms;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;

/** Clues hold wherever they can be shifted to, or at some places. */
public final class Repeat extends ClueKind {

  private static final int MOST_COPIES = 100_000;

  public Repeat() {
    super(
        spec(
                "repeat",
                Form.TEXT,
                Reads.SYMBOLS,
                "Shifted to any place where it fits, or to those that are named, this holds: {clue}")
            .value(Value.DETAIL)
            .partOfRules());
  }

  @Override
  protected LatinClue read(LatinClue placed, String text, ClueReader reader) {
    Brackets brackets = Brackets.read(text, this, reader);
    String rest = brackets.rest();
    if (brackets.cases().size() > 1 || !(rest.isEmpty() || rest.matches("(?i)at .+"))) {
      throw reader.error(
          "repeat needs clues and perhaps places, as in: repeat (rule R1C1 + R1C2 != 7) at R1C1 R2C1");
    }
    List<LatinClue> pattern = reader.inner(brackets.cases().get(0));
    Ints cells = Brackets.cellsOf(pattern);
    List<LatinClue> all = pattern.stream().flatMap(LatinClue::andInner).toList();
    if (cells.isEmpty()
        || all.stream()
            .anyMatch(clue -> clue.kind().equals(this) || clue.kind().form() == Form.SIDE)) {
      throw reader.error(
          "repeat needs clues with cells, and can shift neither a clue outside the grid nor another repeat");
    }
    Cells.Plane plane = reader.grid().cells().planeOf(cells.get(0));
    Ints anchors = rest.isEmpty() ? Ints.EMPTY : reader.cells().readAll(rest.substring(2));
    Ints places = anchors.isEmpty() ? plane.cells() : anchors;
    if ((long) places.size() * Math.max(all.size(), cells.size() / 10) > MOST_COPIES) {
      throw reader.error("repeat would make more clues than the limit of " + MOST_COPIES);
    }
    var copies = new ArrayList<LatinClue>();
    for (int anchor : places.toArray()) {
      int down = plane.rowOf(anchor) - plane.rowOf(cells.get(0));
      int right = plane.columnOf(anchor) - plane.columnOf(cells.get(0));
      IntUnaryOperator shift = cell -> reader.grid().cells().step(cell, down, right);
      if (shift.applyAsInt(cells.get(0)) == anchor
          && cells.stream().map(shift).noneMatch(cell -> cell == Cells.OUTSIDE)) {
        // Reading them again refuses a copy that makes no sense where it lands.
        copies.addAll(
            reader.inner(
                pattern.stream()
                    .map(clue -> clue.kind().text(clue.moved(shift), reader.grid()))
                    .toList()));
      } else if (!anchors.isEmpty()) {
        throw reader.error("repeat does not fit at " + reader.grid().cells().name(anchor));
      }
    }
    return placed
        .withCells(Brackets.cellsOf(copies))
        .withDetail(new Repetition(pattern, anchors, ClueContext.complete(reader.grid(), copies)));
  }

  @Override
  public String text(LatinClue clue, LatinGrid grid) {
    return key() + " " + clue.detail(Repetition.class).text(grid);
  }

  @Override
  public boolean holds(LatinClue clue, FilledSquare square) {
    return clue.detail(Repetition.class).clues().stream().allMatch(copy -> copy.holds(square));
  }

  @Override
  public void encode(LatinClue clue, ClueTerms terms) {
    clue.detail(Repetition.class).clues().forEach(copy -> copy.kind().encode(copy, terms));
  }

  @Override
  public void draw(LatinClue clue, ClueCanvas canvas) {
    Repetition repetition = clue.detail(Repetition.class);
    if (repetition.anchors().isEmpty()) {
      canvas.caption("a repeated rule");
    } else {
      repetition.clues().forEach(copy -> copy.kind().draw(copy, canvas));
    }
  }
}
