package org.soleproof.family.latin.format;

import java.util.List;
import org.soleproof.document.Place;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.format.PuzzLink;
import org.soleproof.model.Ints;

/** Sudoku links of puzz.link and pzv.jp. */
public final class SudokuPuzzLink implements Format {
  @Override
  public String name() {
    return "puzzlink";
  }

  @Override
  public Extent extent() {
    return Extent.LINK;
  }

  @Override
  public boolean recognises(Passage passage) {
    return PuzzLink.typeOf(passage.text()).filter("sudoku"::equals).isPresent();
  }

  @Override
  public DesignFile read(Passage passage) {
    Place place = passage.place();
    PuzzLink link = PuzzLink.read(passage, LatinGrid.MAX_SIZE);
    int size = link.width();
    if (link.height() != size || !List.of(4, 6, 9, 16, 25).contains(size)) {
      throw place.error(
          "a puzz.link sudoku is a square of side 4, 6, 9, 16 or 25, not "
              + size
              + "x"
              + link.height());
    }
    LatinGrid grid = LatinGrid.usual(size);
    int[] givens = grid.blanks();
    String body = link.body();
    int cell = 0;
    for (int at = 0; at < body.length(); at++) {
      char c = body.charAt(at);
      if (cell >= givens.length) {
        throw place.error("the link goes on after the last cell");
      }
      if (c == '.') {
        throw place.error(
            Cells.square(size).name(cell)
                + " holds a question mark, a given whose value the link does not tell; fill it in or clear it");
      }
      if (c >= 'g' && c <= 'z') {
        cell += c - 'f';
      } else {
        String hex =
            c == '-' ? body.substring(at + 1, Math.min(at + 3, body.length())) : String.valueOf(c);
        if (!hex.matches(c == '-' ? "[0-9a-f]{2}" : "[0-9a-f]")) {
          throw place.error(
              "character "
                  + (at + 1)
                  + " after the size, '"
                  + c
                  + "', has no meaning in a sudoku link");
        }
        givens[cell] =
            Scalars.digit(
                Scalars.at(place, Integer.toString(Integer.parseInt(hex, 16))),
                Cells.square(size).name(cell),
                size);
        cell++;
        at += c == '-' ? 2 : 0;
      }
    }
    var imported = new ImportNotes();
    link.ignoredFlags().forEach(imported::ignore);
    return imported
        .of(new Latin(grid, Ints.of(givens), List.of(), place))
        .noting(cell < givens.length ? List.of(PuzzLink.cutShort(place)) : List.of(), List.of());
  }
}
