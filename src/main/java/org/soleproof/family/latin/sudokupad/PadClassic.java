package org.soleproof.family.latin.sudokupad;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.format.ImportNotes;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/** The form scf: the givens of a 9x9 sudoku, and then flags. */
final class PadClassic {
  private static final String CODES =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  /** A text runs to the next single star, and two stars are one. */
  private static final Pattern FLAG = Pattern.compile("(?s)([ta])((?:[^*]++|\\*\\*)*+)\\*?|.");

  private static final int LONGEST = 2000;

  private PadClassic() {}

  static DesignFile read(String data, Place place) {
    if (data.length() > LONGEST) {
      throw place.error("an scf puzzle is longer than the limit of " + LONGEST + " characters");
    }
    int[] givens = LatinGrid.SUDOKU.blanks();
    int at = 0;
    for (int cell = 0; cell < givens.length && at < data.length() && data.charAt(at) != '*'; at++) {
      int code = CODES.indexOf(data.charAt(at));
      if (code < 0) {
        throw place.error(
            "the givens of an scf puzzle are letters and digits, not "
                + Scalar.quote(data.substring(at)));
      }
      givens[cell] = code % 10 == 0 ? Symbols.BLANK : code % 10 - 1;
      cell += 1 + code / 10;
    }
    Map<String, String> flags = new HashMap<>();
    for (MatchResult flag : FLAG.matcher(data.substring(at)).results().toList()) {
      if (flag.group(1) != null) {
        flags.put(flag.group(1), flag.group(2).replace("**", "*"));
      } else if ("xw*".contains(flag.group())) {
        flags.put(flag.group(), "");
      } else {
        throw place.error(
            "the scf flag "
                + Scalar.quote(flag.group())
                + " is unknown, and a verdict without it could be wrong");
      }
    }
    LatinGrid plain = LatinGrid.SUDOKU;
    var board =
        new ImportedGrid(
            plain.cells(),
            plain.symbols(),
            true,
            plain.regionCells(),
            flags.containsKey("x") ? Diagonals.MAIN : Diagonals.NONE);
    List<Ints> windows =
        Stream.of(10, 14, 46, 50)
            .filter(corner -> flags.containsKey("w"))
            .map(corner -> plain.regionCells().get(0).map(cell -> corner + cell))
            .toList();
    var notes = new ImportNotes();
    notes.credit(
        Optional.ofNullable(flags.get("t")), Optional.ofNullable(flags.get("a")), Optional.empty());
    return notes.of(
        board.puzzle(
            givens,
            board.houses(windows).stream().map(line -> Map.entry(line, place)).toList(),
            place));
  }
}
