package org.soleproof.family.latin.format;

import java.util.List;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.SymbolRows;

/** Cuts the lines of a typed or pasted grid into cells. */
final class GridRows {
  private static final int FEWEST_CELLS = 4;
  private static final String BLANKS = ".0Xx*_-·";
  private static final String BARS = "[|!│┃║]";

  /** What stands between the cells of a spreadsheet's rows, or empty for a typed grid. */
  private final String separator;

  GridRows(List<String> lines) {
    separator =
        Stream.of("\t", ",", ";")
            .filter(
                mark ->
                    lines.stream()
                            .filter(
                                line ->
                                    line.stripLeading().contains(mark) && isRow(split(line, mark)))
                            .count()
                        >= FEWEST_CELLS - 1)
            .findFirst()
            .orElse("");
  }

  boolean areSeparated() {
    return !separator.isEmpty();
  }

  /** Whether an editor may have dropped the empty cells at the ends of rows. */
  boolean areTabbed() {
    return separator.equals("\t");
  }

  /** A line drawn between boxes. */
  boolean isRule(String line) {
    return (line.contains("--")
            || line.contains("==")
            || line.contains("──")
            || line.contains("━━")
            || line.contains("══"))
        && line.chars().noneMatch(Character::isLetterOrDigit);
  }

  List<String> cells(String line) {
    if (areSeparated()) {
      return split(line, separator);
    }
    String bare = line.strip().replaceAll("^" + BARS + "|" + BARS + "$", "");
    List<String> boxed = split(bare, BARS);
    if (boxed.size() >= 9) {
      return boxed;
    }
    String spaced = bare.replaceAll(BARS, " ").strip();
    List<String> words = List.of(spaced.split("\\s+", 0));
    return words.size() > 9 ? words : SymbolRows.characters(spaced);
  }

  private static List<String> split(String line, String mark) {
    return Stream.of(line.split(mark, -1))
        .map(cell -> cell.strip().replaceAll("^[\"']|[\"']$", "").strip())
        .toList();
  }

  static boolean isBlank(String cell) {
    return cell.isEmpty()
        || (cell.length() == 1 && BLANKS.contains(cell))
        || cell.equals("0.0")
        || cell.equals("00")
        || cell.equals("..");
  }

  static boolean isCell(String cell) {
    return isBlank(cell) || cell.matches("[0-9]{1,2}(\\.0)?");
  }

  /** Whether these are the cells of a row, but perhaps for one slip. */
  static boolean isRow(List<String> cells) {
    return cells.size() >= FEWEST_CELLS
        && cells.size() <= LatinGrid.MAX_SIZE + 2
        && cells.stream().filter(cell -> !isCell(cell)).mapToInt(String::length).sum() <= 1;
  }
}
