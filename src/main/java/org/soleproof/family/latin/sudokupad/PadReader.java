package org.soleproof.family.latin.sudokupad;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Node;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.format.ImportNotes;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.format.JsonFields;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;

/**
 * Reads SudokuPad's JSON. What it states is taken, what it draws is recognised, and the rest is
 * listed.
 */
final class PadReader {
  private static final Set<String> KEYS =
      Set.of(
          ("id cellsize cells regions cages lines arrows underlays overlays metadata global title author"
                  + " rules solution source settings foglight foglink triggereffect videos duration")
              .split(" ", 0));
  private static final Set<String> FLAGS = Set.of("antiknight", "antiking");
  private static final Map<String, String> NEGATIVE_FLAGS =
      Map.of(
          "nonconsecutive",
          "nonconsecutive",
          "antiratio",
          "negative-ratio",
          "antixv",
          "negative-xv");

  /** Rules with no drawing, which a text may give in a stock wording. */
  private static final List<String> UNDRAWN =
      List.of("antiknight", "antiking", "disjoint-groups", "global-entropy");

  private static final List<String> UNDRAWN_NEGATIVE =
      List.of("nonconsecutive", "nonconsecutive and negative-ratio", "negative-xv");

  private final PadSheet sheet;
  private final Cells cells;
  private final Place place;
  private final String text;
  private final PadRules rules;
  private final ImportNotes notes = new ImportNotes();

  private PadReader(JsonFields root) {
    sheet = new PadSheet(root);
    cells = sheet.cells;
    place = root.place();
    text = sheet.meta("rules").orElse("");
    rules = new PadRules(text);
  }

  static DesignFile read(Node json) {
    return new PadReader(JsonFields.of(json, "a puzzle of SudokuPad's")).read();
  }

  private DesignFile read() {
    Symbols symbols = digits();
    int[] givens = givens(symbols);
    Optional<int[]> stored =
        sheet
            .solution()
            .map(digits -> digits.map(digit -> symbols.indexOf(Integer.toString(digit))).toArray());
    Optional<int[]> test =
        stored.filter(
            solution ->
                IntStream.range(0, givens.length)
                    .allMatch(
                        cell ->
                            solution[cell] != Symbols.BLANK
                                && (givens[cell] == Symbols.BLANK
                                    || givens[cell] == solution[cell])));
    var board =
        new ImportedGrid(cells, symbols, hasRowRule(test), regions(symbols), Diagonals.NONE);
    var canvas = new PadCanvas(sheet, board, rules, test, notes);
    addMargin(canvas);
    new PadCages(sheet, canvas).read();
    new PadLines(canvas).read();
    readRules(canvas, new PadMarks(canvas).read());
    canvas.report();
    Latin latin = withDiagonals(board, canvas.lines(), givens);
    notes.rules(latin, text);
    stored.ifPresent(solution -> notes.compare(latin, solution, place));
    if (stored.isEmpty() && sheet.meta("solution").isPresent()) {
      notes.warn(
          place, "the stored solution is not used, since it does not have a digit for every cell");
    }
    sheet.root.names().stream()
        .filter(key -> !KEYS.contains(key))
        .forEach(key -> notes.ignore("the key " + Scalar.quote(key)));
    sheet.meta("bgimage").ifPresent(address -> notes.ignore("the background picture"));
    notes.credit(sheet.meta("title"), sheet.meta("author"), Optional.empty());
    return notes.of(latin);
  }

  /**
   * The file does not state them. They are 1 to the side, unless the solution, the text or the
   * regions want others.
   */
  private Symbols digits() {
    int side = Math.max(cells.width(), cells.height());
    IntSummaryStatistics sizes =
        sheet.root.items("regions").stream()
            .mapToInt(region -> region.items().size())
            .summaryStatistics();
    int largest =
        sizes.getMin() == sizes.getMax() && sizes.getCount() > 1 && sizes.getMax() <= 9
            ? sizes.getMax()
            : 0;
    boolean zero =
        sheet.contents().entrySet().stream()
            .anyMatch(
                cell ->
                    cell.getKey().cell(cells) != Cells.OUTSIDE
                        && cell.getValue().text("value").equals(Optional.of("0")));
    Ints range =
        rules
            .digits()
            .filter(
                stated ->
                    stated.get(1) - stated.get(0) + 1 >= side
                        && stated.get(1) - stated.get(0) < LatinGrid.MAX_SIZE)
            .or(
                () ->
                    sheet
                        .solution()
                        .map(Ints::sorted)
                        .map(used -> Ints.of(Math.min(1, used.get(0)), used.get(used.size() - 1))))
            .orElse(Ints.of(1, Math.max(side, largest)).map(digit -> zero ? digit - 1 : digit));
    if (!range.equals(Ints.of(1, side)) || cells.width() != cells.height()) {
      notes.warn(
          place,
          "SudokuPad does not state the digits; they are taken to be "
              + range.get(0)
              + " to "
              + range.get(1));
    }
    return Symbols.range(range.get(0), range.get(1));
  }

  private int[] givens(Symbols symbols) {
    int[] givens = new int[cells.area()];
    Arrays.fill(givens, Symbols.BLANK);
    sheet
        .contents()
        .forEach(
            (at, content) -> {
              if (content.has("pencilMarks")
                  || content.has("centremarks")
                  || content.has("candidates")) {
                notes.ignore("printed pencil marks");
              }
              if (at.cell(cells) != Cells.OUTSIDE && content.has("value")) {
                givens[at.cell(cells)] = symbols.indexOf(content.text("value").orElseThrow());
                if (givens[at.cell(cells)] == Symbols.BLANK) {
                  notes.ignore("givens that are not among the digits");
                }
              }
            });
    return givens;
  }

  /** What stands in a cell of the margin is a text outside the grid. */
  private void addMargin(PadCanvas canvas) {
    sheet
        .contents()
        .forEach(
            (at, content) ->
                content
                    .text("value")
                    .filter(value -> at.cell(cells) == Cells.OUTSIDE)
                    .ifPresent(
                        value ->
                            canvas.shapes.add(
                                new PadShape(
                                    at, 0, 0, false, 0, PadColour.NONE, PadColour.NONE, value))));
  }

  private List<Ints> regions(Symbols symbols) {
    List<Ints> regions = new ArrayList<>();
    for (Node listed : sheet.root.items("regions")) {
      Ints region = sheet.members(listed.items());
      regions.add(region);
      if (region.isEmpty() || region.size() > symbols.count() || ImportedGrid.shareCells(regions)) {
        regions.remove(regions.size() - 1);
        // One region round the whole grid is only its frame.
        if (region.size() < cells.area() && !listed.items().isEmpty()) {
          notes.ignore(
              "regions that overlap, leave the grid or have more cells than there are digits");
        }
      }
    }
    return regions;
  }

  private boolean hasRowRule(Optional<int[]> solution) {
    List<Ints> lines = ImportedGrid.rowsAndColumns(cells);
    if (PadCages.houses(sheet).containsAll(lines)) {
      return true;
    }
    if (sheet.flags().contains("norowcol")) {
      return false;
    }
    if (solution.isPresent()
        && lines.stream()
            .anyMatch(
                line ->
                    ImportedGrid.distinct(line.map(cell -> solution.get()[cell])).size()
                        < line.size())) {
      notes.ignore("the rule for rows and columns, which the stored solution breaks");
      return false;
    }
    if (cells.width() != cells.height() || !sheet.root.has("regions")) {
      notes.warn(place, "digits are taken not to repeat in any whole row or column");
    }
    return true;
  }

  /** A rule about unmarked pairs would be too strong if a mark were unread. */
  private void readRules(PadCanvas canvas, boolean marksAreRead) {
    for (String flag : sheet.flags()) {
      String negative = NEGATIVE_FLAGS.get(flag);
      if (FLAGS.contains(flag)) {
        canvas.state(List.of(flag));
      } else if (negative != null && marksAreRead) {
        canvas.state(List.of(negative));
      } else if (flag.equals("disjoint") && !canvas.board.disjointGroups().isEmpty()) {
        canvas.state(canvas.board.disjointRule());
      } else if (!flag.equals("norowcol")) {
        notes.ignore("the rule " + Scalar.quote(flag));
      }
    }
    for (String rule :
        Stream.concat(UNDRAWN.stream(), UNDRAWN_NEGATIVE.stream().filter(any -> marksAreRead))
            .toList()) {
      List<String> clues = List.of(rule.split(" and ", 0));
      // Where only white dots are spoken of, "all dots" says nothing of ratios.
      boolean apt = !clues.contains("negative-ratio") || rules.says("black|kropki");
      if (apt
          && !text.isEmpty()
          && !canvas.lines().containsAll(clues)
          && canvas.suitGrid(clues)
          && beyond(canvas, clues) < beyond(canvas, List.of())) {
        canvas.read("a sentence", rule, clues);
      }
    }
  }

  private int beyond(PadCanvas canvas, List<String> more) {
    return ImportNotes.sentencesBeyond(
        canvas.puzzle(Stream.concat(canvas.lines().stream(), more.stream()).toList()), text);
  }

  /** Diagonals are read as houses, but are part of a design's grid. */
  private Latin withDiagonals(ImportedGrid board, List<String> read, int[] givens) {
    List<String> lines = new ArrayList<>(read);
    Predicate<Diagonals> taken =
        one ->
            cells.width() == cells.height()
                && lines.removeAll(board.houses(List.of(ImportedGrid.diagonal(cells, one))));
    Diagonals diagonals = Diagonals.of(taken.test(Diagonals.FALLING), taken.test(Diagonals.RISING));
    return board
        .with(diagonals)
        .puzzle(givens, lines.stream().map(line -> Map.entry(line, place)).toList(), place);
  }
}
