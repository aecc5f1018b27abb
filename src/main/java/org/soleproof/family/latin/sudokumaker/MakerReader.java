package org.soleproof.family.latin.sudokumaker;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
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
import org.soleproof.picture.Numbers;

/** Reads SudokuMaker's JSON. Each constraint is used, left out with a note, or refused. */
final class MakerReader {
  static final String NEWEST = "1.5.0";

  private static final int USUAL_SIDE = 9;
  private static final int MOST_ENTRIES = 10_000;
  private static final Set<String> FIELDS =
      Set.of(
          ("type name style solverignored regions groups cells clues negative overridenegativeratios"
                  + " overridenegativedifferences thermometers slow cages lines mindifference singleregiontotals bulbswitharrows areas")
              .split(" ", 0));

  private final JsonFields puzzle;
  private final ImportNotes notes = new ImportNotes();
  private final Map<MakerType, List<JsonFields>> entries = new EnumMap<>(MakerType.class);

  /** In the first version, a value of 0 is none. */
  private final boolean zeroIsBlank;

  private MakerReader(JsonFields puzzle, boolean zeroIsBlank) {
    this.puzzle = puzzle;
    this.zeroIsBlank = zeroIsBlank;
  }

  static DesignFile read(Node json) {
    var root = JsonFields.of(json, "a puzzle of SudokuMaker's");
    String version = root.text("formatVersion").orElse("");
    if (!version.matches("1\\.[0-5]\\.0")) {
      throw root.place()
          .error(
              "this release reads SudokuMaker's format from 1.0.0 to "
                  + NEWEST
                  + ", not "
                  + Scalar.quote(version));
    }
    Node puzzle =
        root.get("puzzle")
            .or(() -> root.get("sudoku"))
            .orElseThrow(() -> root.place().error("the key 'puzzle' is missing"));
    return new MakerReader(JsonFields.of(puzzle, "puzzle"), version.equals("1.0.0")).read();
  }

  private DesignFile read() {
    collectEntries();
    boolean custom =
        puzzle
            .get("type")
            .map(
                type ->
                    type.scalar("type").keyword("the puzzle's type", List.of("sudoku", "custom")))
            .equals(Optional.of("custom"));
    var cells =
        new Cells(side(custom ? "width" : "size"), side(custom ? "height" : "size"), List.of());
    Symbols symbols = custom ? customDigits() : Symbols.digits(cells.width());
    Diagonals diagonals =
        Diagonals.of(
            entries.containsKey(MakerType.FALLING_DIAGONAL),
            entries.containsKey(MakerType.RISING_DIAGONAL));
    if (diagonals != Diagonals.NONE && cells.width() != cells.height()) {
      throw puzzle.place().error("a diagonal needs a square grid");
    }
    var board =
        new ImportedGrid(
            cells,
            symbols,
            !custom
                || all(MakerType.ROWS_AND_COLUMNS).stream().anyMatch(entry -> !entry.has("areas")),
            all(MakerType.REGIONS).stream()
                .limit(1)
                .flatMap(entry -> MakerClues.regions(entry, cells).stream())
                .toList(),
            diagonals);
    List<JsonFields> contents = puzzle.objects("cells");
    if (contents.size() > cells.area()) {
      throw puzzle
          .place()
          .error("there are " + contents.size() + " cells, but the grid has " + cells.area());
    }
    Latin latin =
        board.puzzle(
            givens(contents, board.grid()),
            new MakerClues(board, entries, notes, zeroIsBlank).lines(),
            puzzle.place());
    noteUnused(latin, contents);
    notes.credit(puzzle.text("name"), puzzle.text("author"), Optional.empty());
    return notes.of(latin);
  }

  private List<JsonFields> all(MakerType type) {
    return entries.getOrDefault(type, List.of());
  }

  private void collectEntries() {
    List<JsonFields> listed = puzzle.objects("constraints");
    if (listed.size() > MOST_ENTRIES) {
      throw puzzle.place().error("there are more constraints than the limit of " + MOST_ENTRIES);
    }
    int disabled = 0;
    for (JsonFields entry : listed) {
      if (entry.flag("disabled", false)) {
        disabled++;
        continue;
      }
      MakerType type = MakerType.of(entry);
      entries.computeIfAbsent(type, none -> new ArrayList<>()).add(entry);
      if (type.compareTo(MakerType.SCRIPT) < 0 || type == MakerType.ROWS_AND_COLUMNS) {
        if (entry.flag("solverIgnored", false)) {
          notes.warn(
              entry.place(),
              "the constraint '"
                  + type.words()
                  + "' is hidden from SudokuMaker's solver, but is a rule here; disable it to leave it out");
        }
        entry.names().stream()
            .filter(name -> !FIELDS.contains(name))
            .forEach(
                name -> notes.ignore("the setting " + Scalar.quote(name) + " of " + type.words()));
      }
    }
    refuseScripts();
    if (disabled > 0) {
      notes.warn(
          puzzle.place(), "left out, as disabled: " + Numbers.counted(disabled, "constraint"));
    }
  }

  private void refuseScripts() {
    List<JsonFields> scripts = all(MakerType.SCRIPT);
    if (!scripts.isEmpty()) {
      throw scripts
          .get(0)
          .place()
          .error(
              "a setter's script (JavaScript) is never run, and a verdict without it could be wrong; disable "
                  + scripts.stream()
                      .map(
                          entry ->
                              entry
                                  .object("definition")
                                  .text("name")
                                  .or(() -> entry.text("name"))
                                  .map(Scalar::quote)
                                  .orElse("the custom constraint"))
                      .distinct()
                      .limit(10)
                      .collect(Collectors.joining(", "))
                  + " to check the rest");
    }
  }

  private int side(String key) {
    return puzzle.number(key, LatinGrid.MAX_SIZE).filter(side -> side > 0).orElse(USUAL_SIDE);
  }

  private Symbols customDigits() {
    int lowest = puzzle.number("minDigit", LatinGrid.MAX_SIZE).orElse(1);
    int highest =
        puzzle.number("maxDigit", LatinGrid.MAX_SIZE).filter(digit -> digit > 0).orElse(USUAL_SIDE);
    if (highest < lowest || highest - lowest >= LatinGrid.MAX_SIZE) {
      throw puzzle
          .place()
          .error(
              "the digits are "
                  + lowest
                  + " to "
                  + highest
                  + ", but there must be from 1 to "
                  + LatinGrid.MAX_SIZE
                  + " of them");
    }
    return Symbols.range(lowest, highest);
  }

  private Optional<String> value(JsonFields cell) {
    return cell.text("value").filter(value -> !(zeroIsBlank && value.equals("0")));
  }

  private int[] givens(List<JsonFields> contents, LatinGrid grid) {
    int[] givens = grid.blanks();
    for (int cell = 0; cell < contents.size(); cell++) {
      JsonFields content = contents.get(cell);
      if (!content.flag("given", false) || value(content).isEmpty()) {
        continue;
      }
      if (!entries.containsKey(MakerType.GIVENS)) {
        notes.ignore("the given digits, whose constraint is disabled or missing");
        continue;
      }
      String value = value(content).orElseThrow();
      givens[cell] = grid.symbols().indexOf(value);
      if (givens[cell] == Symbols.BLANK) {
        throw content
            .place()
            .error(
                grid.nameOf(cell)
                    + " is "
                    + Scalar.quote(value)
                    + ", but the digits are "
                    + grid.symbols().number(0)
                    + " to "
                    + grid.symbols().highest());
      }
    }
    return givens;
  }

  private void noteUnused(Latin latin, List<JsonFields> contents) {
    Place place = puzzle.place();
    puzzle
        .text("comment")
        .ifPresent(
            text -> {
              notes.warn(
                  place,
                  "the rules in free text (comment) are ignored; only the constraints that the file marks are checked");
              notes.rules(latin, text);
            });
    List<String> drawings = new ArrayList<>();
    for (MakerType type :
        List.of(MakerType.DRAWN_LINES, MakerType.DRAWN_CAGES, MakerType.DRAWN_SYMBOLS)) {
      String field = type.words().substring("drawn ".length());
      if (all(type).stream().anyMatch(entry -> entry.has(field))) {
        drawings.add(field);
      }
    }
    if (!drawings.isEmpty()) {
      notes.warn(
          place,
          "drawings are ignored, with any rule that they stand for: "
              + String.join(", ", drawings));
      notes.ignore("drawings (" + String.join(", ", drawings) + ")");
    }
    if (entries.containsKey(MakerType.FOG_LIGHTS) || entries.containsKey(MakerType.FOG_TRIGGERS)) {
      notes.warn(place, "the fog is ignored, since it changes no solution");
    }
    if (contents.stream()
        .anyMatch(
            cell ->
                cell.has("colors") || cell.has("candidates") || cell.has("cornerPencilMarks"))) {
      notes.warn(place, "pencil marks and colours are the setter's working, and are ignored");
    }
    int[] entered =
        contents.stream()
            .flatMap(cell -> value(cell).stream())
            .mapToInt(latin.grid().symbols()::indexOf)
            .toArray();
    if (entered.length > latin.givenCount()) {
      if (entered.length == latin.grid().area()) {
        notes.compare(latin, entered, place);
      } else {
        notes.warn(place, "digits that are not givens are ignored");
      }
    }
  }
}
