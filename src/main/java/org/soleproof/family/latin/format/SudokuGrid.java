package org.soleproof.family.latin.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.document.TextGrid;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Phrases;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.format.Format;
import org.soleproof.format.Inputs;
import org.soleproof.format.Passage;
import org.soleproof.result.BadInputException;

/**
 * Sudokus with one row on each line: SadMan's and SudoCue's {@code .sdk}, Simple Sudoku's {@code
 * .ss}, grids of candidates, or cells from a spreadsheet.
 */
public final class SudokuGrid implements Format {
  private static final int LINES_SAMPLED = 200;
  private static final int MOST_LINES = 50_000;

  /** A caption that only numbers, dates or grades the grid, or heads its columns. */
  private static final Pattern LABEL =
      Pattern.compile(
          "(?i)(?:[\\d\\s,.;:#/()\"|-]|\\b[a-w](?![a-z])|sudoku|puzzle|grid|number|no|very|easy|medium"
              + "|hard|expert|solution|answer)*+");

  private static final Pattern ERROR_CELL = Pattern.compile("#(?:[A-Z/0]++[!?]|N/A)[,;\\t]");

  /** A design that lacks its family must be told so, and ISS's tokens are no rows. */
  private static final Pattern OTHER_FORMAT =
      Pattern.compile(
          "(?:.*: [|>]|.*: \\[.*|\\{.*|(?i:givens:).*|\\s*\\.\\w*~.*|pzprv3.*|p cnf.*)");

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
    List<String> lines =
        passage.text().lines().limit(LINES_SAMPLED).map(TextGrid::asTyped).toList();
    List<String> content =
        lines.stream().filter(line -> !line.isBlank() && !isComment(line)).toList();
    long puzzles =
        content.stream()
            .filter(
                line ->
                    SudokuLine.holdsSudoku(line) || Inputs.isOtherPuzzle(line, SudokuLine.class))
            .count();
    if (content.size() - puzzles < GridRows.FEWEST_ROWS
        || 2 * puzzles > content.size()
        || content.stream()
            .anyMatch(line -> !line.contains("](") && OTHER_FORMAT.matcher(line).matches())) {
      return false;
    }
    var cutter = new GridRows(content);
    var found = new GridBlocks(rowsOf(lines, cutter, passage.place()), cutter);
    List<TypedRow> rows = found.blocks().stream().flatMap(block -> block.rows().stream()).toList();
    // Crosses and dots alone are a picture of something else.
    return (rows.stream().anyMatch(row -> row.text().matches(".*[\\dA-Pa-p].*"))
            || rows.stream().noneMatch(row -> row.text().matches(".*[^.,;|\\s].*")))
        && found.blocks().stream().noneMatch(block -> SudokuLine.isLayout(block.rows()))
        && (rows.size() > found.captions().size()
            || found.blocks().stream().anyMatch(GridBlocks.GridBlock::whole));
  }

  private static boolean isComment(String line) {
    return (line.stripLeading().startsWith("#") && !ERROR_CELL.matcher(line).lookingAt())
        || line.startsWith("```")
        || line.startsWith("sep=");
  }

  private static boolean isSection(String line) {
    return line.startsWith("[") && line.matches("\\[\\w+]");
  }

  private static List<TypedRow> rowsOf(List<String> lines, GridRows cutter, Place start) {
    List<TypedRow> rows = new ArrayList<>();
    for (int i = 0; i < lines.size(); i++) {
      // Mail and Markdown put a mark before each line that they quote.
      String line =
          isComment(lines.get(i)) || isSection(lines.get(i))
              ? ""
              : lines.get(i).replaceFirst("^(> ?)+", "");
      if (!cutter.isRule(line) && !(cutter.areSeparated() && isComment(lines.get(i)))) {
        rows.add(
            new TypedRow(
                start.below(i),
                line,
                line.isBlank() && !line.contains("\t") ? List.of() : cutter.cells(line)));
      }
    }
    return rows;
  }

  @Override
  public List<Supplier<DesignFile>> readEach(Passage passage) {
    if (passage.text().lines().count() > MOST_LINES) {
      throw passage
          .place()
          .error(
              "a file of grids has more lines than the limit of "
                  + MOST_LINES
                  + "; split it, or write each sudoku on one line");
    }
    return new GridFile(passage).puzzles();
  }

  /** The grids of one text, and the text round them. */
  private static final class GridFile {
    private final Place start;
    private final List<String> lines;
    private final GridRows cutter;
    private final GridBlocks found;
    private final List<GridBlocks.GridBlock> blocks;
    private final NavigableMap<Integer, TypedRow> captions = new TreeMap<>();

    /** By the index of the line on which they start. */
    private final NavigableMap<Integer, List<Supplier<DesignFile>>> puzzles = new TreeMap<>();

    /** The index of the section from which on a SadMan file holds the player's progress. */
    private final int progress;

    GridFile(Passage passage) {
      start = passage.place();
      lines = TextGrid.asTyped(passage.text()).lines().toList();
      cutter = new GridRows(lines.stream().filter(line -> !isComment(line)).toList());
      List<TypedRow> rows = rowsOf(lines, cutter, start);
      int firstRow =
          indexOf(
              rows.stream()
                  .filter(row -> cutter.isFlawless(row.cells()))
                  .findFirst()
                  .orElse(rows.get(0)));
      progress =
          IntStream.range(firstRow, lines.size())
              .filter(
                  i ->
                      isSection(lines.get(i))
                          && !lines.get(i).matches("(?i)\\[(puzzle|grid)?\\d*]"))
              .findFirst()
              .orElse(lines.size());
      found = new GridBlocks(rows.stream().filter(row -> indexOf(row) < progress).toList(), cutter);
      blocks = found.blocks();
      for (TypedRow caption : found.captions()) {
        List<DesignFile> own =
            caption.text().length() > LatinGrid.MAX_SIZE
                ? Inputs.strayPuzzles(caption.text(), caption.place())
                : List.of();
        if (own.isEmpty()) {
          captions.put(indexOf(caption), caption);
        } else {
          puzzles.put(
              indexOf(caption),
              own.stream().<Supplier<DesignFile>>map(file -> () -> file).toList());
        }
      }
    }

    private int indexOf(TypedRow row) {
      return row.place().line() - start.line();
    }

    private int firstOf(int block) {
      return block == blocks.size() ? progress : indexOf(blocks.get(block).rows().get(0));
    }

    List<Supplier<DesignFile>> puzzles() {
      if (blocks.isEmpty()) {
        throw start.error("there is no grid here");
      }
      IntStream.range(0, blocks.size())
          .filter(i -> !solves(i, i - 1) && !solves(i, i + 1))
          .forEach(i -> puzzles.put(firstOf(i), List.of(() -> design(i))));
      return puzzles.values().stream().flatMap(List::stream).toList();
    }

    private boolean solves(int block, int puzzle) {
      return Math.min(block, puzzle) >= 0
          && Math.max(block, puzzle) < blocks.size()
          && filled(block).completes(filled(puzzle));
    }

    private TypedSudoku filled(int block) {
      try {
        return grid(block, new ImportNotes());
      } catch (BadInputException e) {
        return new TypedSudoku(List.of());
      }
    }

    private TypedSudoku grid(int block, ImportNotes imported) {
      List<TypedRow> rows = blocks.get(block).rows();
      if (blocks.get(block).whole()) {
        return new SheetWindow(rows).grid(imported);
      }
      int width = TypedRow.usualWidth(rows);
      if (rows.stream().allMatch(row -> row.width() == width)
          && !new SheetWindow(rows).grids().isEmpty()) {
        return new SheetWindow(rows).grid(imported);
      }
      SheetWindow.requireSquare(rows, cutter.areSeparated());
      return new TypedSudoku(rows);
    }

    private DesignFile design(int block) {
      var imported = new ImportNotes();
      int from = block == 0 ? 0 : firstOf(block - 1);
      lines
          .subList(from, blocks.size() == 1 ? progress : firstOf(block))
          .forEach(line -> readHeader(line, imported));
      if (progress < lines.size()) {
        noteProgress(imported);
      }
      boolean last = block == blocks.size() - 1;
      for (TypedRow caption : captions.subMap(from, firstOf(last ? block + 1 : block)).values()) {
        if (found.isLostRow(caption, blocks.get(block))) {
          throw caption
              .place()
              .error(
                  "this looks like a row, but it stands apart from the grid; remove it, or the text between them");
        }
        imported.warn(
            caption.place(),
            "the text "
                + Phrases.quoted(caption.text())
                + " is no row of the grid, and is ignored");
      }
      TypedSudoku grid = grid(block, imported);
      Place place = blocks.size() == 1 ? start : grid.rows().get(0).place();
      Latin latin = grid.latin(place, imported);
      for (int other : List.of(block - 1, block + 1)) {
        if (solves(other, block)) {
          imported.warn(
              start.below(firstOf(other)),
              "this full grid is taken for a stored solution, and not for a puzzle");
          filled(other).compareWith(latin, imported);
        }
      }
      // A caption may be about the grid above it or below it, and the file's own about all.
      imported.ignoreBeyond(
          latin,
          "the text",
          Stream.of(
                  captions.headMap(firstOf(0)),
                  captions.subMap(from, firstOf(block + 1)),
                  captions.tailMap(firstOf(blocks.size() - 1)))
              .flatMap(part -> part.values().stream())
              .map(TypedRow::text)
              .distinct()
              .filter(caption -> !LABEL.matcher(caption).matches())
              .collect(joining("\n")));
      return imported.of(latin);
    }

    private void noteProgress(ImportNotes imported) {
      imported.warn(
          start.below(progress),
          "the sections from "
              + lines.get(progress)
              + " on hold a player's progress, and are ignored");
      lines.stream()
          .skip(progress)
          .filter(later -> later.matches("(?i)\\[(?!state]|pencilmarks]|colou?rs])\\w+]"))
          .forEach(section -> imported.ignore("the section " + section));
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
  }
}
