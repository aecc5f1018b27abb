package org.soleproof.family.latin.format;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.soleproof.document.CsvFields;
import org.soleproof.document.Place;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.SymbolRows;

/** Cuts the lines of a typed or pasted grid into cells, in the way that suits most of them. */
final class GridRows {
  static final int FEWEST_ROWS = 3;

  private static final int FEWEST_CELLS = 4;
  private static final int USUAL_SIZE = 9;
  private static final int LONGEST_ROW = 1000;
  private static final int LINES_SAMPLED = 100;
  private static final char NO_SEPARATOR = ' ';
  private static final String BAR = "[|!¦│┃║]";
  private static final Pattern BARS = Pattern.compile(BAR);
  private static final Pattern FRAME = Pattern.compile("^" + BAR + "|" + BAR + "$");
  private static final Pattern QUOTES = Pattern.compile("^[\"'“]|[\"'”]$");
  private static final Pattern STROKES = Pattern.compile("([-+=_~*–—─━═]) ?\\1|-:?[+|]:?-");

  /** What stands between the cells of a spreadsheet's rows. */
  private final char separator;

  private final boolean candidates;
  private final List<TypedRow> sample;

  /** Chooses by the first lines that have a digit. */
  GridRows(List<String> all) {
    List<String> lines =
        all.stream()
            .filter(line -> line.length() <= LONGEST_ROW && line.matches(".*[\\d\\t,;].*"))
            .limit(LINES_SAMPLED)
            .toList();
    separator =
        Stream.of('\t', ',', ';')
            .filter(
                mark ->
                    lines.stream()
                            .filter(
                                line -> line.indexOf(mark) >= 0 && isSheetRow(fields(line, mark)))
                            .count()
                        >= FEWEST_ROWS)
            .findFirst()
            .orElse(NO_SEPARATOR);
    candidates = lines.stream().filter(line -> areCandidates(words(line))).count() >= FEWEST_ROWS;
    sample =
        lines.stream()
            .map(line -> new TypedRow(Place.of(""), line, cells(line)))
            .filter(row -> isFlawless(row.cells()))
            .toList();
  }

  boolean areSeparated() {
    return separator != NO_SEPARATOR;
  }

  /** Whether an editor seems to have dropped the empty cells at the ends of rows. */
  boolean areTrimmed() {
    return separator == '\t'
        && sample.stream().noneMatch(row -> row.text().endsWith("\t"))
        && sample.stream().anyMatch(row -> row.cells().contains(""));
  }

  /** Whether a line is drawn between boxes, and is not an empty row of dashes. */
  boolean isRule(String line) {
    if (line.chars().anyMatch(Character::isLetterOrDigit) || !STROKES.matcher(line).find()) {
      return false;
    }
    List<String> cells = cells(line);
    return cells.size() != TypedRow.usualWidth(sample)
        || sample.stream().filter(row -> row.cells().containsAll(cells)).count() < FEWEST_ROWS;
  }

  List<String> cells(String line) {
    if (line.isEmpty() || line.length() > LONGEST_ROW) {
      return List.of();
    }
    List<String> words = words(line);
    if (areSeparated() || (candidates && words.size() >= FEWEST_CELLS)) {
      return words;
    }
    List<String> boxed =
        Stream.of(BARS.split(FRAME.matcher(line.strip()).replaceAll(""), -1))
            .map(String::strip)
            .toList();
    if (boxed.size() >= USUAL_SIZE
        || (boxed.size() >= FEWEST_CELLS && boxed.stream().allMatch(cell -> cell.length() <= 1))) {
      return boxed;
    }
    boolean spaced =
        words.size() > USUAL_SIZE
            || (words.size() == USUAL_SIZE
                && words.stream().filter(TypedSudoku::isCell).count() > 6)
            || words.stream().allMatch(word -> word.matches("\\d\\.0"));
    return spaced ? words : SymbolRows.characters(String.join("", words));
  }

  private List<String> words(String line) {
    if (areSeparated()) {
      return fields(line, separator);
    }
    String spaced = BARS.matcher(line).replaceAll(" ").strip();
    int size = (int) Math.sqrt(spaced.length());
    return size == USUAL_SIZE
            && spaced.length() == size * size
            && TypedSudoku.isPlaced(spaced, size)
        ? List.of(spaced.split("(?<=\\G.{9})", 0))
        : List.of(spaced.split("\\s+", 0));
  }

  private static List<String> fields(String line, char separator) {
    return CsvFields.of(line, separator).stream()
        .map(field -> QUOTES.matcher(field).replaceAll("").strip())
        .toList();
  }

  /** Groups of digits may also be boxes, so a small grid's candidates must be in their places. */
  private static boolean areCandidates(List<String> words) {
    int size = words.size();
    return size >= FEWEST_CELLS
        && words.stream().anyMatch(word -> word.length() > 1)
        && words.stream().anyMatch(word -> word.matches(".*[1-9].*"))
        && words.stream()
            .allMatch(
                word ->
                    TypedSudoku.isMarks(word, size)
                        && (size == USUAL_SIZE || word.length() == size));
  }

  private static boolean isSheetRow(List<String> cells) {
    return cells.size() >= FEWEST_CELLS
        && (areCandidates(cells) || 2 * fitting(cells) > cells.size() || hasOneStranger(cells));
  }

  private static long fitting(List<String> cells) {
    long plain = cells.stream().filter(TypedSudoku::isCell).count();
    long all =
        cells.stream()
            .filter(cell -> TypedSudoku.isCell(cell) || TypedSudoku.isLetter(cell, cells.size()))
            .count();
    // A word has letters too, but it has few blanks, and often letters from later in the alphabet.
    return plain >= FEWEST_ROWS && all == cells.size() ? all : plain;
  }

  /** Whether all that is no cell is one and the same character, which may be meant as a blank. */
  private static boolean hasOneStranger(List<String> cells) {
    List<String> strangers =
        cells.stream().filter(cell -> !TypedSudoku.isCell(cell)).distinct().toList();
    return strangers.size() == 1 && strangers.get(0).length() == 1;
  }

  boolean isFlawless(List<String> cells) {
    return cells.size() >= FEWEST_CELLS
        && (areSeparated() || cells.size() <= LatinGrid.MAX_SIZE + 2)
        && (candidates
            ? cells.stream().allMatch(cell -> TypedSudoku.isMarks(cell, cells.size()))
            : fitting(cells) == cells.size());
  }

  /** Whether these may be the cells of a row, with some slips. */
  boolean mayBeRow(List<String> cells) {
    return isFlawless(cells)
        || (cells.size() >= FEWEST_CELLS - 1
            && cells.size() <= LatinGrid.MAX_SIZE + 2
            && (2 * fitting(cells) > cells.size()
                || hasOneStranger(cells)
                || (candidates
                    && cells.size() > USUAL_SIZE - 2
                    && cells.get(0).matches("[\\d.]+"))));
  }
}
