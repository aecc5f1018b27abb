package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.soleproof.document.Place;
import org.soleproof.document.TextGrid;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;

/** Sudokus as a program writes them: a list of rows or of cells, in JSON, Python, C or the like. */
public final class SudokuArray implements Format {
  private static final Pattern INNERMOST = Pattern.compile("[\\[({]([^\\[\\](){}]*+)[\\])}]");
  private static final Pattern ITEM = Pattern.compile("\"([^\"]*+)\"|'([^']*+)'|[^\\s,;\"']++");
  private static final Pattern COMMENT = Pattern.compile("(?m)(?:^[ \\t]*+(?:#|```)|//| # ).*$");
  private static final Pattern NOTHING = Pattern.compile("(?i)\\s*|null|none|nil|nan|-1");

  /** Any other word outside the rows may be the key of a rule, or of another format. */
  private static final Pattern WRAPPING =
      Pattern.compile(
          "(?i)(?:[-\\s\\[\\](){},;:=\"'._\\d]|sudoku|puzzle|board|grid|givens?|quiz|solution|value|matrix"
              + "|rows|cells|const|let|var|final|static|new|int|char|vec!|array|numpy|np|dtype"
              + "|difficulty|level|easy|medium|hard|expert|id|data|size|s)*+");

  @Override
  public String name() {
    return "array";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public boolean recognises(Passage passage) {
    String text = passage.text();
    return (text.indexOf('[') >= 0 || text.indexOf('{') >= 0 || text.indexOf('(') >= 0)
        && rows(passage).stream().mapToInt(TypedRow::width).sum() >= 12;
  }

  /** The rows, or none if the text is anything more than such lists. */
  private static List<TypedRow> rows(Passage passage) {
    String text = COMMENT.matcher(TextGrid.asTyped(passage.text())).replaceAll("");
    List<TypedRow> rows = new ArrayList<>();
    Matcher list = INNERMOST.matcher(text);
    Place place = passage.place();
    int done = 0;
    for (int counted = 0; list.find(); counted = list.start(), done = list.end()) {
      place =
          place.below(
              (int) text.substring(counted, list.start()).chars().filter(c -> c == '\n').count());
      List<String> items = ITEM.matcher(list.group(1)).results().map(SudokuArray::cell).toList();
      if (!isWrapping(text.substring(done, list.start()))) {
        return List.of();
      }
      List<String> joined = SymbolRows.characters(String.join("", items));
      if (items.size() >= 4
          && joined.size() == items.size() * items.size()
          && joined.stream().allMatch(TypedSudoku::isCell)) {
        rows.addAll(TypedSudoku.of(joined, place).rows());
      } else if (items.size() >= 3
          && 2
                  * items.stream()
                      .filter(item -> item.length() <= 1 || TypedSudoku.isCell(item))
                      .count()
              > items.size()) {
        rows.add(new TypedRow(place, "", items));
      } else if (!isWrapping(list.group(1))) {
        return List.of();
      }
    }
    return isWrapping(text.substring(done)) ? rows : List.of();
  }

  /** A long run of digits is a sudoku on one line, which must not be lost. */
  private static boolean isWrapping(String text) {
    return WRAPPING.matcher(text).matches()
        && text.chars().filter(c -> c == '.' || Character.isDigit(c)).count() < 8;
  }

  private static String cell(MatchResult item) {
    String text = item.group(item.group(1) != null ? 1 : item.group(2) != null ? 2 : 0);
    return NOTHING.matcher(text).matches() ? "." : text.strip();
  }

  @Override
  public List<Supplier<DesignFile>> readEach(Passage passage) {
    List<TypedRow> rows = rows(passage);
    int width = TypedRow.usualWidth(rows);
    List<TypedSudoku> grids = new ArrayList<>();
    if (rows.stream().allMatch(row -> isFlat(row, rows.size()))) {
      rows.forEach(row -> grids.add(TypedSudoku.of(row.cells(), row.place())));
    } else {
      int size = rows.size() % width == 0 ? width : rows.size();
      for (int from = 0; from < rows.size(); from += size) {
        grids.add(new TypedSudoku(rows.subList(from, from + size)));
      }
    }
    List<Supplier<DesignFile>> puzzles = new ArrayList<>();
    for (int i = 0; i < grids.size(); i++) {
      TypedSudoku grid = grids.get(i);
      List<TypedSudoku> beside = grids.subList(Math.max(0, i - 1), Math.min(grids.size(), i + 2));
      if (beside.stream().noneMatch(grid::completes)) {
        puzzles.add(() -> design(grid, beside));
      }
    }
    return puzzles;
  }

  /**
   * Whether a list has all the cells of a grid. Sixteen of them may also be a row of a large one.
   */
  private static boolean isFlat(TypedRow row, int rows) {
    int side = TypedSudoku.sideOf(row.width());
    return side > 0
        && (rows == 1
            || row.width() > LatinGrid.MAX_SIZE
            || (rows % row.width() != 0
                && row.cells().stream().allMatch(cell -> TypedSudoku.numberIn(cell) <= side)));
  }

  private static DesignFile design(TypedSudoku grid, List<TypedSudoku> beside) {
    SheetWindow.requireSquare(grid.rows(), false);
    var imported = new ImportNotes();
    Latin latin = grid.latin(grid.rows().get(0).place(), imported);
    beside.stream()
        .filter(other -> other.completes(grid))
        .forEach(other -> other.compareWith(latin, imported));
    return imported.of(latin);
  }
}
