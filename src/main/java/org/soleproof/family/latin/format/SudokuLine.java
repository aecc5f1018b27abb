package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.TextGrid;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.family.latin.rules.LatinData;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/**
 * A sudoku as 81 characters. Other fields may stand before and after it, and one of 81 digits after
 * it is its stored solution.
 */
public final class SudokuLine implements Format {
  private static final int CELLS = 81;
  private static final String BLANKS = ".0Xx*_-";
  private static final String SEPARATORS = " ,;:|\"'";

  /** A field with fewer cells is not taken for a slip in a sudoku. */
  private static final int FEWEST_CELLS = 60;

  /**
   * Other fields are names and ratings, in lists of millions, so only these words raise the alarm.
   */
  private static final Pattern VARIANT =
      Pattern.compile(
          "(?i)\\b(anti\\W?(knight|king)|diagonals?|x\\W?sudoku|sudoku\\W?x|windoku|hyper|disjoint|jigsaw|irregular|killer|thermo\\w*|arrow|kropki|sandwich|non\\W?consecutive|variant)\\b");

  @Override
  public String name() {
    return "line";
  }

  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(LatinData.class).isPresent();
  }

  @Override
  public String write(Export export) {
    Latin latin = export.require(LatinData.class).latin();
    if (!latin.grid().isSudoku() || !latin.clues().isEmpty()) {
      throw new BadInputException(
          "a line holds only an ordinary 9x9 sudoku, with no other rule; write this puzzle as design");
    }
    return String.join("", latin.rows(latin.givens().toArray())).replace(" ", "") + "\n";
  }

  @Override
  public List<String> losses(Export export) {
    return export.require(LatinData.class).relabelLoss();
  }

  @Override
  public boolean recognises(Passage passage) {
    String text = passage.text();
    if (passage.game().isPresent()
        || text.startsWith("{")
        || text.contains("/p?")
        || text.startsWith("http")) {
      return false;
    }
    return !fields(text).isEmpty();
  }

  /**
   * The fields that are, or nearly are, a sudoku. Failing those, the whole line may be one with its
   * cells or rows apart.
   */
  private static List<String> fields(String line) {
    if (line.length() == CELLS && cellsIn(line) == CELLS) {
      return List.of(line);
    }
    String text = TextGrid.asTyped(line);
    List<String> fields = new ArrayList<>();
    var joined = new StringBuilder();
    for (int start = 0, end = 0; end <= text.length(); end++) {
      if (end == text.length()
          || (!isCell(text.charAt(end)) && SEPARATORS.indexOf(text.charAt(end)) >= 0)) {
        String field = text.substring(start, end);
        if (looksLikeSudoku(field)) {
          fields.add(field);
        }
        joined.append(field);
        start = end + 1;
      }
    }
    return fields.isEmpty()
            && joined.length() == CELLS
            && isSpacedEvenly(text)
            && looksLikeSudoku(joined.toString())
        ? List.of(joined.toString())
        : fields;
  }

  /**
   * Where an empty field is a blank cell, or a number has two digits, joining the fields would
   * shift cells.
   */
  private static boolean isSpacedEvenly(String text) {
    return Stream.of(text.split("[ ,;|]+", 0)).map(String::length).distinct().count() == 1;
  }

  private static boolean looksLikeSudoku(String field) {
    int cells = cellsIn(field);
    return cells >= FEWEST_CELLS && field.length() - cells <= 2;
  }

  private static int cellsIn(String field) {
    int cells = 0;
    for (int i = 0; i < field.length(); i++) {
      cells += isCell(field.charAt(i)) ? 1 : 0;
    }
    return cells;
  }

  private static boolean isCell(char c) {
    return c == '.' || (c >= '0' && c <= '9') || BLANKS.indexOf(c) >= 0;
  }

  @Override
  public DesignFile read(Passage passage) {
    Place place = passage.place();
    List<String> fields = fields(passage.text());
    var latin =
        new Latin(LatinGrid.SUDOKU, Ints.of(digits(fields.get(0), place)), List.of(), place);
    var imported = new ImportNotes();
    for (String field : fields.subList(1, fields.size())) {
      imported.compare(latin, field.chars().map(c -> c - '1').toArray(), place);
    }
    if (passage.text().length() > CELLS && passage.text().chars().anyMatch(Character::isLetter)) {
      VARIANT
          .matcher(passage.text())
          .results()
          .forEach(word -> imported.ignore("the word '" + word.group() + "' beside the digits"));
    }
    return imported.of(latin);
  }

  private static int[] digits(String field, Place place) {
    if (field.length() != CELLS) {
      throw place.error(
          "this sudoku has "
              + field.length()
              + " characters, and needs "
              + CELLS
              + ", with . or 0 for an empty cell");
    }
    int[] digits = new int[CELLS];
    for (int cell = 0; cell < CELLS; cell++) {
      char c = field.charAt(cell);
      if (!isCell(c)) {
        throw place.error(
            "character "
                + (cell + 1)
                + " of this sudoku is '"
                + c
                + "'; write 1 to 9, or . or 0 for an empty cell");
      }
      digits[cell] = c >= '1' && c <= '9' ? c - '1' : Symbols.BLANK;
    }
    return digits;
  }
}
