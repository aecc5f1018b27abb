package org.soleproof.family.grid;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.soleproof.family.grid.drawing.GridDrawing;
import org.soleproof.family.grid.format.FillingText;
import org.soleproof.family.grid.layer.Filling;
import org.soleproof.family.grid.layer.Sheet;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/** The marks of a solution of any genre. */
record GridSolution(GridPuzzle puzzle, Filling marks) implements Witness {
  @Override
  public Optional<String> violation() {
    return puzzle.check(marks);
  }

  @Override
  public Solution view() {
    return new Solution(FillingText.write(puzzle.sheet(), marks), Map.of(), puzzle.overlays(marks));
  }

  @Override
  public Drawing draw() {
    return GridDrawing.of(puzzle.sheet(), marks.marks());
  }

  @Override
  public Map<String, Integer> contents() {
    Sheet sheet = puzzle.sheet();
    Map<String, Integer> contents = new LinkedHashMap<>();
    sheet
        .spec()
        .answer()
        .sites()
        .on(sheet.board())
        .forEach(site -> contents.put(site.name(), marks.at(site)));
    return contents;
  }
}
