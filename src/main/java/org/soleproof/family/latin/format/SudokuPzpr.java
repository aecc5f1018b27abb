package org.soleproof.family.latin.format;

import java.util.List;
import java.util.function.Supplier;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.format.PzprFile;

/** The pzprv3 files that puzz.link saves for sudokus. The player's digits are no clues. */
public final class SudokuPzpr implements Format {
  private static final int HEAD_LINES = 3;

  @Override
  public String name() {
    return "pzprv3";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public boolean recognises(Passage passage) {
    return PzprFile.typeOf(passage.text()).filter("sudoku"::equals).isPresent();
  }

  @Override
  public List<Supplier<DesignFile>> readEach(Passage passage) {
    return PzprFile.readEach(passage, SudokuPzpr::design);
  }

  private static DesignFile design(List<Scalar> lines) {
    int size = lines.size() < HEAD_LINES ? 0 : Scalars.size(lines.get(HEAD_LINES - 1));
    if (lines.size() < HEAD_LINES + size) {
      throw lines.get(lines.size() - 1).place().error("the file ends before its last row");
    }
    List<TypedRow> rows =
        lines.subList(HEAD_LINES, HEAD_LINES + size).stream()
            .map(
                line ->
                    new TypedRow(line.place(), line.text(), List.of(line.word().split("\\s+", 0))))
            .toList();
    SheetWindow.requireSquare(rows, false);
    for (TypedRow row : rows) {
      if (row.cells().contains("-")) {
        throw row.place()
            .error(
                "this row has a question mark (-), a given whose value the file does not tell; fill it in or clear it");
      }
    }
    var imported = new ImportNotes();
    PzprFile.ignored(lines.subList(HEAD_LINES + size, lines.size())).forEach(imported::ignore);
    return imported.of(new TypedSudoku(rows).latin(lines.get(0).place(), imported));
  }
}
