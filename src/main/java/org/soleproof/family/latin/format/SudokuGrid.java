package org.soleproof.family.latin.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.document.TextGrid;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/**
 * A sudoku with one row on each line: SadMan's and SudoCue's {@code .sdk}, Simple Sudoku's {@code
 * .ss}, or cells from a spreadsheet.
 */
public final class SudokuGrid implements Format {
  private static final int MOST_CHARACTERS = 50_000;
  private static final int FEWEST_ROWS = 3;

  /** A caption that only numbers, dates or grades the grid. */
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(?:[\\d\\s,.;:#/()\"-]|sudoku|puzzle|grid|number|no|very|easy|medium|hard|expert)*+");

  private record TypedRow(Place place, String text, List<String> cells) {}

  @Override
  public String name() {
    return "sdk";
  }

  @Override
  public Extent extent() {
    return Extent.FILE;
  }

  @Override
  public boolean keepsTabs() {
    return true;
  }

  @Override
  public boolean recognises(Passage passage) {
    if (passage.text().length() > MOST_CHARACTERS) {
      return false;
    }
    List<String> lines =
        passage
            .text()
            .lines()
            .filter(line -> !line.isEmpty() && !isComment(line))
            .limit(100)
            .map(TextGrid::asTyped)
            .toList();
    boolean isList =
        2 * lines.stream().filter(line -> line.length() > 80 && line.indexOf(' ') < 0).count()
            > lines.size();
    if (isList || lines.stream().anyMatch(SudokuGrid::isYaml)) {
      return false;
    }
    var rows = new GridRows(lines);
    List<String> content = lines.stream().filter(line -> !rows.isRule(line)).toList();
    long found = content.stream().filter(line -> GridRows.isRow(rows.cells(line))).count();
    return found >= FEWEST_ROWS && 2 * found > content.size();
  }

  /** A design that lacks its family must be told so, and not be read for its givens alone. */
  private static boolean isYaml(String line) {
    return line.endsWith(": |")
        || line.endsWith(": >")
        || line.contains(": [")
        || line.startsWith("{")
        || line.regionMatches(true, 0, "givens:", 0, 7);
  }

  private static boolean isComment(String line) {
    return line.stripLeading().startsWith("#") || line.startsWith("```") || line.startsWith("sep=");
  }

  @Override
  public DesignFile read(Passage passage) {
    var imported = new ImportNotes();
    List<String> lines = TextGrid.asTyped(passage.text()).lines().toList();
    var cutter = new GridRows(lines);
    List<TypedRow> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i);
      Place place = passage.place().below(i);
      if (isComment(line)) {
        readHeader(line, imported);
      } else if (line.matches("\\[\\w+]")) {
        if (rows.stream().anyMatch(row -> GridRows.isRow(row.cells()))) {
          imported.warn(
              place, "the sections from " + line + " on hold a player's progress, and are ignored");
          lines.stream()
              .skip(i)
              .filter(later -> later.matches("(?i)\\[(?!state]|pencilmarks]|colou?rs])\\w+]"))
              .forEach(section -> imported.ignore("the section " + section));
          break;
        }
      } else if (!cutter.isRule(line) && (cutter.areTabbed() || !line.isBlank())) {
        rows.add(new TypedRow(place, line, cutter.cells(line)));
      }
    }
    List<String> captions = new ArrayList<>();
    Latin latin =
        puzzle(
            withoutCaptions(rows, cutter, imported, captions), cutter, passage.place(), imported);
    captions.removeIf(caption -> LABEL.matcher(caption).matches());
    imported.ignoreBeyond(latin, "the text", String.join("\n", captions));
    return imported.of(latin);
  }

  /** SudoCue writes a capital letter after the #, with the text straight after. */
  private static void readHeader(String line, ImportNotes imported) {
    Optional<String> text =
        Optional.of(line.substring(Math.min(2, line.length())).strip())
            .filter(rest -> !rest.isEmpty());
    if (line.startsWith("#D")) {
      imported.name = text;
    } else if (line.startsWith("#A")) {
      imported.author = text;
    } else if (line.startsWith("#S")) {
      imported.source = text;
    }
  }

  /**
   * Moves the text above and below the grid to the captions, and drops the empty lines beside it.
   */
  private static List<TypedRow> withoutCaptions(
      List<TypedRow> rows, GridRows cutter, ImportNotes imported, List<String> captions) {
    Predicate<TypedRow> inGrid =
        row ->
            GridRows.isRow(row.cells())
                || (cutter.areTabbed()
                    && !row.text().isEmpty()
                    && row.cells().stream().allMatch(GridRows::isCell));
    int[] own = IntStream.range(0, rows.size()).filter(i -> inGrid.test(rows.get(i))).toArray();
    int from = own.length == 0 ? 0 : own[0];
    int to = own.length == 0 ? 0 : own[own.length - 1] + 1;
    for (int i = 0; i < rows.size(); i++) {
      if ((i < from || i >= to) && !rows.get(i).text().isBlank()) {
        captions.add(rows.get(i).text());
        imported.warn(
            rows.get(i).place(),
            "the text "
                + Phrases.quoted(rows.get(i).text())
                + " is no row of the grid, and is ignored");
      }
    }
    return rows.subList(from, to);
  }

  /** Drops empty rows, and a sudoku's empty tenth column, where just that leaves a square. */
  private static List<TypedRow> withoutPadding(List<TypedRow> all) {
    List<TypedRow> written = all.stream().filter(row -> !row.text().isEmpty()).toList();
    List<TypedRow> filled =
        all.stream().filter(row -> !row.cells().stream().allMatch(String::isEmpty)).toList();
    for (List<TypedRow> rows : List.of(written, filled)) {
      if (!rows.isEmpty() && rows.stream().allMatch(row -> row.cells().size() == rows.size())) {
        return rows;
      }
    }
    boolean closed =
        all.size() == 9
            && all.stream()
                .allMatch(row -> row.cells().size() == 10 && row.cells().get(9).isEmpty());
    return closed
        ? all.stream()
            .map(row -> new TypedRow(row.place(), row.text(), row.cells().subList(0, 9)))
            .toList()
        : all;
  }

  private static Latin puzzle(
      List<TypedRow> all, GridRows cutter, Place place, ImportNotes imported) {
    List<TypedRow> rows = withoutPadding(all);
    int size = rows.size();
    if (size == 0) {
      throw place.error("there is no grid here");
    }
    for (TypedRow row : rows) {
      boolean trimmed =
          cutter.areTabbed()
              && size == 9
              && row.cells().size() < size
              && rows.stream().noneMatch(other -> other.text().endsWith("\t"));
      if (row.cells().size() != size && !trimmed) {
        throw row.place()
            .error(
                "this row has "
                    + Numbers.counted(row.cells().size(), "cell")
                    + ", but the grid has "
                    + Numbers.counted(size, "row")
                    + "; "
                    + (cutter.areSeparated()
                        ? "copy just the grid, with its empty cells and without headings"
                        : "write one grid to a file, with . for an empty cell"));
      }
    }
    LatinGrid grid = LatinGrid.usual(Scalars.size(Scalars.at(place, Integer.toString(size))));
    int height = LatinGrid.usualBoxHeight(size);
    if (height * height != size) {
      imported.warn(
          place,
          "a grid of "
              + size
              + "x"
              + size
              + " is taken to have "
              + (height == 1
                  ? "no boxes"
                  : "boxes " + size / height + " wide and " + height + " high")
              + "; a design file can say otherwise");
    }
    int[] givens = grid.blanks();
    for (int row = 0; row < size; row++) {
      List<String> cells = rows.get(row).cells();
      for (int column = 0; column < cells.size(); column++) {
        if (!GridRows.isBlank(cells.get(column))) {
          givens[row * size + column] =
              Scalars.digit(
                  Scalars.at(rows.get(row).place(), cells.get(column)),
                  Cells.at(row + 1, column + 1),
                  size);
        }
      }
    }
    return new Latin(height == 1 ? LatinGrid.plain(size) : grid, Ints.of(givens), List.of(), place);
  }
}
