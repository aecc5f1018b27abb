package org.soleproof.family.latin.format;

import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.cell.Candidates;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/** A sudoku as the texts of its cells, whether they came from a line, a grid or an array. */
record TypedSudoku(List<TypedRow> rows) {
  static final String BLANKS = ".0Xx*_-·";

  private static final int DIGITS = 9;
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
  private static final List<String> ALPHABETS =
      List.of("123456789" + LETTERS, "0123456789" + LETTERS, LETTERS);
  private static final Pattern NUMBER = Pattern.compile("([0-9]{1,2})(\\.0?)?");
  private static final List<String> BLANK_WORDS = List.of("", "0.0", "0.", "00", "..", "--", "__");

  /** Cuts a square's cells, which all stand in one place, into rows. */
  static TypedSudoku of(List<String> cells, Place place) {
    int size = sideOf(cells.size());
    return new TypedSudoku(
        IntStream.range(0, size)
            .mapToObj(row -> new TypedRow(place, "", cells.subList(row * size, (row + 1) * size)))
            .toList());
  }

  /** The side of a sudoku with so many cells, or 0 if there is none. */
  static int sideOf(int cells) {
    int side = (int) Math.sqrt(cells);
    return side * side == cells && side >= 4 && side <= LatinGrid.MAX_SIZE ? side : 0;
  }

  static boolean isBlank(String cell) {
    return cell.length() == 1 ? BLANKS.contains(cell) : BLANK_WORDS.contains(cell);
  }

  static boolean isCell(String cell) {
    return isBlank(cell) || numberIn(cell) > 0;
  }

  /** The number in a cell, or 0. */
  static int numberIn(String cell) {
    Matcher number = NUMBER.matcher(cell);
    return number.matches() ? Integer.parseInt(number.group(1)) : 0;
  }

  /** Whether a cell is a letter that a sudoku of this size may have in place of a number. */
  static boolean isLetter(String cell, int size) {
    int index = cell.length() == 1 ? LETTERS.indexOf(Character.toUpperCase(cell.charAt(0))) : -1;
    return size > DIGITS && index >= 0 && index < size;
  }

  /** Whether each digit stands in its own place, as in {@code .2..5...9}. */
  static boolean isPlaced(String marks, int size) {
    for (int i = 0; i < marks.length(); i++) {
      char mark = marks.charAt(i);
      if (mark != '.' && mark != '0' && mark != '1' + i % size) {
        return false;
      }
    }
    return !marks.isEmpty() && marks.length() % size == 0;
  }

  /** Whether a cell lists candidates, either in their places or in rising order. */
  static boolean isMarks(String cell, int size) {
    return size <= DIGITS
        && ((cell.length() == size && isPlaced(cell, size))
            || (!cell.isEmpty() && cell.matches("1?2?3?4?5?6?7?8?9?")));
  }

  int size() {
    return rows.size();
  }

  private Stream<String> cells() {
    return rows.stream().flatMap(row -> row.cells().stream());
  }

  boolean isFull() {
    return cells().allMatch(cell -> !isBlank(cell) && numberIn(cell) <= size());
  }

  /** Whether this is the other with all its cells filled in. */
  boolean completes(TypedSudoku other) {
    List<String> own = cells().toList();
    List<String> givens = other.cells().toList();
    return isFull()
        && !other.isFull()
        && own.size() == givens.size()
        && IntStream.range(0, own.size())
            .allMatch(i -> isBlank(givens.get(i)) || givens.get(i).equals(own.get(i)));
  }

  /** Warns if these cells, which are stored as the puzzle's solution, are not one. */
  void compareWith(Latin latin, ImportNotes imported) {
    imported.compare(
        latin,
        cells()
            .mapToInt(cell -> SymbolRows.symbol(latin.grid().symbols(), cell.replace(".0", "")))
            .toArray(),
        rows.get(0).place());
  }

  /** The puzzle, with the usual boxes. Each row must have a cell for each row. */
  Latin latin(Place place, ImportNotes imported) {
    int size = Scalars.size(Scalars.at(place, Integer.toString(size())));
    int height = LatinGrid.usualBoxHeight(size);
    if (height * height != size) {
      imported.warn(
          place,
          "a grid of %dx%d is taken to have %s; a design file can say otherwise"
              .formatted(
                  size,
                  size,
                  height == 1
                      ? "no boxes"
                      : "boxes " + size / height + " wide and " + height + " high"));
    }
    LatinGrid usual = height == 1 ? LatinGrid.plain(size) : LatinGrid.usual(size);
    if (cells().allMatch(cell -> isMarks(cell, size))
        && cells().filter(cell -> cell.length() > 1).count() >= size) {
      return withCandidates(usual, place, imported);
    }
    Optional<Symbols> letters = letters();
    LatinGrid grid =
        letters
            .map(symbols -> new LatinGrid(size, symbols, usual.regions(), Diagonals.NONE, 1))
            .orElse(usual);
    int[] givens = grid.blanks();
    Arrays.setAll(givens, cell -> given(cell, grid, letters.isPresent()));
    return new Latin(grid, Ints.of(givens), List.of(), place);
  }

  private int given(int index, LatinGrid grid, boolean lettered) {
    TypedRow row = rows.get(index / size());
    String cell = row.cells().get(index % size());
    int symbol = lettered ? SymbolRows.symbol(grid.symbols(), cell) : Symbols.BLANK;
    if (symbol != Symbols.BLANK || isBlank(cell)) {
      return symbol;
    }
    if (!lettered && numberIn(cell) >= 1 && numberIn(cell) <= size()) {
      return numberIn(cell) - 1;
    }
    throw row.place()
        .error(
            grid.nameOf(index)
                + " is "
                + Scalar.quote(cell)
                + ", but the "
                + (lettered
                    ? "symbols are " + String.join("", grid.symbols().names())
                    : "digits are 1 to " + size())
                + ", with . or 0 for an empty cell");
  }

  /** The symbols of a large sudoku that has a letter or a digit in each cell. */
  private Optional<Symbols> letters() {
    int size = size();
    if (size <= DIGITS
        || cells().anyMatch(cell -> cell.length() > 1)
        || cells().noneMatch(cell -> isLetter(cell, size) && !isBlank(cell))) {
      return Optional.empty();
    }
    // A 0 or an X that is more frequent than any symbol can be is the blank.
    List<String> used =
        cells()
            .map(cell -> cell.toUpperCase(Locale.ROOT))
            .filter(cell -> cell.matches("[0-9A-Z]"))
            .toList();
    List<String> symbols =
        used.stream()
            .distinct()
            .filter(cell -> !isBlank(cell) || Collections.frequency(used, cell) <= size)
            .toList();
    return ALPHABETS.stream()
        .filter(alphabet -> alphabet.length() >= size)
        .map(alphabet -> SymbolRows.characters(alphabet.substring(0, size)))
        .max(Comparator.comparingLong(names -> symbols.stream().filter(names::contains).count()))
        .map(Symbols::new);
  }

  private Latin withCandidates(LatinGrid grid, Place place, ImportNotes imported) {
    imported.warn(
        place,
        "this is a grid of candidates: a cell with one is a given, and every other cell may hold"
            + " only its own");
    var clues = new ClueList(grid);
    int[] givens = grid.blanks();
    for (int cell = 0; cell < givens.length; cell++) {
      TypedRow row = rows.get(cell / size());
      String text = row.cells().get(cell % size());
      int[] marks = text.chars().map(c -> c - '1').filter(mark -> mark >= 0).toArray();
      if (marks.length == 0 || marks[marks.length - 1] >= size()) {
        throw row.place()
            .error(
                grid.nameOf(cell)
                    + " is "
                    + Scalar.quote(text)
                    + ", but its candidates must be some of 1 to "
                    + size());
      }
      if (marks.length == 1) {
        givens[cell] = marks[0];
      } else if (marks.length < size()) {
        clues.add(LatinClue.of(new Candidates(), Ints.of(cell), marks), row.place());
      }
    }
    return new Latin(grid, Ints.of(givens), clues.list(), place);
  }
}
