package org.soleproof.family.latin.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.family.DesignFile;
import org.soleproof.family.latin.clue.ClueList;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.clue.cage.ExtraRegion;
import org.soleproof.family.latin.clue.cell.Candidates;
import org.soleproof.family.latin.clue.cell.Even;
import org.soleproof.family.latin.clue.cell.Odd;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.SymbolRows;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.picture.Numbers;

/** Reads f-puzzles' JSON. Every key is used, ignored with a warning, a mere setting, or refused. */
final class FpuzzlesReader {

  private static final List<String> OTHER_KEYS =
      List.of(
          "size",
          "grid",
          "title",
          "author",
          "ruleset",
          "solution",
          "diagonal+",
          "diagonal-",
          "highlightconflicts",
          "disabledlogic",
          "truecandidatesoptions",
          "successmessage");
  private static final List<String> COLOURS = List.of("c", "carray", "highlight", "highlightarray");
  private static final List<String> PENCIL_MARKS =
      List.of("centerpencilmarks", "cornerpencilmarks", "candidates");
  private static final List<String> CELL_KEYS =
      List.of("value", "given", "region", "_region", "givenpencilmarks", "parity");

  private final Mapping root;
  private final int size;
  private final List<Mapping> cells = new ArrayList<>();
  private final ImportNotes imported = new ImportNotes();

  private FpuzzlesReader(Mapping root) {
    this.root = root;
    List<Node> rows = root.require("grid").items();
    size =
        Scalars.size(
            root.scalarAt("size").orElse(Scalars.at(root.place(), Integer.toString(rows.size()))));
    if (rows.size() != size) {
      throw root.require("grid")
          .place()
          .error(
              "the grid has " + Numbers.counted(rows.size(), "row") + ", but the size is " + size);
    }
    for (Node row : rows) {
      if (row.items().size() != size) {
        throw row.place()
            .error(
                "row "
                    + (cells.size() / size + 1)
                    + " of the grid has "
                    + Numbers.counted(row.items().size(), "cell")
                    + ", but the size is "
                    + size);
      }
      row.items().forEach(cell -> cells.add(object(cell, "a cell of the grid")));
    }
  }

  static DesignFile read(Node json) {
    return new FpuzzlesReader(object(json, "an f-puzzles puzzle")).read();
  }

  static Mapping object(Node node, String what) {
    if (node instanceof Mapping mapping) {
      return mapping;
    }
    throw node.place().error(what + " must be an object in { }");
  }

  /** Whether a key is there, and is not null, false or empty. */
  static boolean states(Mapping object, String key) {
    return object
        .get(key)
        .filter(
            node ->
                !Scalars.isEmpty(node)
                    && !(node instanceof Scalar flag && flag.text().equals("false")))
        .isPresent();
  }

  static boolean flag(Mapping object, String key) {
    return states(object, key) && object.require(key).scalar(key).truth(key);
  }

  /** Refuses the first key that states something and is in none of the lists. */
  static void refuseUnknown(Mapping object, String where, List<List<String>> known) {
    for (Scalar key : object.keys()) {
      String name = key.word().toLowerCase(Locale.ROOT);
      if (states(object, name) && known.stream().noneMatch(keys -> keys.contains(name))) {
        throw key.place()
            .error(
                "the constraint "
                    + key.quoted()
                    + where
                    + " is unknown, and a verdict without it could be wrong; remove it to check the rest");
      }
    }
  }

  private DesignFile read() {
    refuseUnknown(root, "", List.of(FpuzzlesDrawings.KEYS, OTHER_KEYS, FpuzzlesClues.keys()));
    FpuzzlesDrawings.refuseRules(root);
    List<Ints> uneven = new ArrayList<>();
    var grid =
        new LatinGrid(
            size,
            Symbols.digits(size),
            regions(uneven),
            Diagonals.of(flag(root, "diagonal-"), flag(root, "diagonal+")),
            1);
    var clues = new ClueList(grid);
    uneven.forEach(region -> clues.add(LatinClue.of(new ExtraRegion(), region), root.place()));
    int[] givens = new int[cells.size()];
    Arrays.setAll(givens, cell -> readCell(cell, clues));
    new FpuzzlesClues(grid, clues, imported).read(root);
    if (!uneven.isEmpty()
        && clues.list().stream().anyMatch(clue -> clue.kind().needsRegions(clue))) {
      throw root.place()
          .error(
              "some clues depend on the regions, but the region of "
                  + Cells.square(size).name(uneven.get(0).get(0))
                  + " does not have "
                  + size
                  + " cells");
    }
    var latin = new Latin(grid, Ints.of(givens), clues.list(), root.place());
    warnOfIgnored(latin);
    if (states(root, "solution")) {
      imported.compare(latin, stored(root.require("solution")), root.require("solution").place());
    }
    imported.name = root.textAt("title");
    imported.author = root.textAt("author");
    return imported.of(latin);
  }

  /**
   * Each cell's region. Those of another size than a row are no regions here, and go to the list.
   */
  private Ints regions(List<Ints> uneven) {
    Ints boxes = LatinGrid.usual(size).regions();
    Map<Integer, Ints> members = new TreeMap<>();
    for (int cell = 0; cell < cells.size(); cell++) {
      Optional<Node> own = cells.get(cell).get("region");
      // SudokuSolver writes -1 for no region, and repeats each region under _region.
      if (own.isEmpty()
          || !(Scalars.isEmpty(own.get()) || own.get().scalar("region").word().equals("-1"))) {
        int region =
            own.isEmpty()
                ? boxes.get(cell)
                : own.get()
                    .scalar("region")
                    .number("the region of " + Cells.square(size).name(cell), ClueList.MAX_VALUE);
        members.put(region, members.getOrDefault(region, Ints.EMPTY).plus(cell));
      }
    }
    int[] regions = new int[cells.size()];
    Arrays.fill(regions, LatinGrid.NO_REGION);
    int count = 0;
    for (Ints region : members.values()) {
      if (region.size() == size) {
        for (int cell : region.toArray()) {
          regions[cell] = count;
        }
        count++;
      } else {
        uneven.add(region);
        imported.warn(
            root.place(),
            "the region of "
                + Cells.square(size).name(region.get(0))
                + " has "
                + Numbers.counted(region.size(), "cell")
                + ", not "
                + size
                + "; its digits are taken to differ");
      }
    }
    return count == 0 ? Ints.EMPTY : Ints.of(regions);
  }

  /** Adds the cell's own clues, and returns its given. */
  private int readCell(int index, ClueList clues) {
    Mapping cell = cells.get(index);
    String name = Cells.square(size).name(index);
    refuseUnknown(cell, " in " + name, List.of(CELL_KEYS, COLOURS, PENCIL_MARKS));
    int given =
        flag(cell, "given") && hasValue(cell)
            ? Scalars.digit(cell.require("value").scalar(name), name, size)
            : Symbols.BLANK;
    if (states(cell, "givenpencilmarks")) {
      int[] marks =
          FpuzzlesClues.digits(cell, "givenpencilmarks", "a pencil mark of " + name, size);
      // SudokuSolver reads no marks under a given, so those that would contradict it cannot count.
      if (given == Symbols.BLANK || Arrays.stream(marks).anyMatch(mark -> mark == given)) {
        clues.add(LatinClue.of(new Candidates(), Ints.of(index), marks), cell.place());
      } else {
        imported.warn(cell.place(), "the pencil marks under the given of " + name + " are ignored");
        imported.ignore("pencil marks that lack their cell's given");
      }
    }
    if (states(cell, "parity")) {
      clues.add(
          LatinClue.of(
              cell.require("parity")
                      .scalar("parity")
                      .keyword("parity", List.of("odd", "even"))
                      .equals("odd")
                  ? new Odd()
                  : new Even(),
              Ints.of(index)),
          cell.place());
    }
    return given;
  }

  private static boolean hasValue(Mapping cell) {
    return states(cell, "value")
        && (flag(cell, "given") || !cell.require("value").scalar("value").word().equals("0"));
  }

  private void warnOfIgnored(Latin latin) {
    if (states(root, "ruleset")) {
      imported.warn(
          root.require("ruleset").place(),
          "the rules in free text (ruleset) are ignored; only the constraints that the file marks are checked");
      imported.rules(
          latin,
          root.require("ruleset").items().stream()
              .map(part -> part instanceof Scalar text ? text.text() : "{...}")
              .collect(joining("\n")));
    }
    List<String> drawings =
        new ArrayList<>(FpuzzlesDrawings.KEYS.stream().filter(key -> states(root, key)).toList());
    FpuzzlesDrawings.unexplained(root).ifPresent(imported::ignore);
    if (cells.stream().anyMatch(cell -> COLOURS.stream().anyMatch(key -> states(cell, key)))) {
      drawings.add("cell colours");
      imported.ignore("cell colours");
    }
    if (!drawings.isEmpty()) {
      imported.warn(
          root.place(),
          "drawings are ignored, with any rule that they stand for: "
              + String.join(", ", drawings));
    }
    // SudokuSolver holds a solution to both of these.
    if (cells.stream().anyMatch(cell -> hasValue(cell) && !flag(cell, "given"))) {
      imported.ignore("digits that are not givens");
    }
    if (cells.stream().anyMatch(cell -> states(cell, "centerpencilmarks") && !hasValue(cell))) {
      imported.ignore("centre pencil marks that are not given");
    }
    warnOfCells("digits that are not givens", cell -> hasValue(cell) && !flag(cell, "given"));
    warnOfCells(
        "pencil marks that are not given",
        cell -> PENCIL_MARKS.stream().anyMatch(key -> states(cell, key)));
  }

  private void warnOfCells(String what, Predicate<Mapping> test) {
    int[] found =
        IntStream.range(0, cells.size()).filter(cell -> test.test(cells.get(cell))).toArray();
    if (found.length > 0) {
      imported.warn(
          cells.get(found[0]).place(),
          what
              + " are ignored, in "
              + Cells.square(size).name(found[0])
              + (found.length > 1 ? " and " + Numbers.counted(found.length - 1, "more cell") : ""));
    }
  }

  /** A list of digits, a list of rows, or a string. */
  private static int[] stored(Node solution) {
    Stream<String> digits =
        solution instanceof Scalar text
            ? SymbolRows.characters(text.text()).stream()
            : solution.items().stream()
                .flatMap(row -> row.items().stream())
                .map(digit -> digit instanceof Scalar scalar ? scalar.word() : "");
    return digits
        .mapToInt(
            digit -> digit.matches("[0-9]{1,2}") ? Integer.parseInt(digit) - 1 : Symbols.BLANK)
        .toArray();
  }
}
