package org.soleproof.family.latin.iss;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.clue.ClueKind;
import org.soleproof.family.latin.clue.LatinClue;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.Diagonals;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.family.latin.grid.Unknowns;
import org.soleproof.family.latin.network.Houses;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.model.Ints;
import org.soleproof.result.BadInputException;

/** Writes a puzzle as ISS's tokens: its own for a clue where it has one, and else general ones. */
final class IssWriter {
  private static final int MOST_CELLS = 1000;

  private final Latin latin;
  private final LatinGrid grid;
  private final List<String> cellNames = new ArrayList<>();
  private final List<String> tokens = new ArrayList<>();

  /** The clues that the tokens so far have said. */
  private final Set<LatinClue> said = new HashSet<>();

  private IssWriter(Latin latin) {
    this.latin = latin;
    grid = latin.grid();
  }

  static BadInputException cannotSay(String what) {
    return new BadInputException(
        "Interactive Sudoku Solver has no way to say " + what + "; write this puzzle as design");
  }

  static List<String> tokens(Latin latin) {
    LatinGrid grid = latin.grid();
    if (grid.squares() > 1 || !grid.symbols().areRange()) {
      throw cannotSay(
          grid.squares() > 1
              ? "several squares"
              : "symbols other than a run of numbers from 0 or 1");
    }
    if (IntStream.of(grid.width(), grid.height(), grid.order())
            .anyMatch(size -> size > IssBoard.LARGEST)
        || grid.cellCount() > MOST_CELLS) {
      throw cannotSay(
          "more than "
              + IssBoard.LARGEST
              + " rows, columns or digits, or "
              + MOST_CELLS
              + " cells");
    }
    return new IssWriter(latin).write();
  }

  private List<String> write() {
    Symbols symbols = grid.symbols();
    boolean usual =
        grid.rowRule()
            && symbols.areDigits()
            && grid.order() == Math.max(grid.width(), grid.height());
    tokens.add(
        ".Shape~"
            + grid.height()
            + "x"
            + grid.width()
            + (usual ? "" : "~" + symbols.number(0) + "-" + symbols.highest())
            + (grid.rowRule() ? "" : "~Raw"));
    IntStream.range(0, grid.area())
        .forEach(cell -> cellNames.add(IssBoard.gridName(cell, grid.width())));
    Optional<LatinClue> chaos =
        clues("find-regions").stream().filter(clue -> grid.rowRule()).findFirst();
    List<Ints> regions = grid.regionCells();
    int longest = Math.max(grid.width(), grid.height());
    int size =
        chaos
            .map(LatinClue::value)
            .orElse(regions.isEmpty() ? longest : Math.max(longest, regions.get(0).size()));
    boolean hasBoxes = grid.rowRule() && regions.equals(IssBoard.defaultBoxes(grid.cells(), size));
    boolean hasPieces =
        !hasBoxes
            && grid.rowRule()
            && size >= longest
            && regions.size() > 1
            && regions.size() * size == grid.area()
            && regions.stream().allMatch(region -> region.size() == size);
    if (grid.rowRule()) {
      tokens.add((size == longest ? "" : ".RegionSize~" + size) + (hasBoxes ? "" : ".NoBoxes"));
    }
    if (hasPieces) {
      tokens.add(
          grid.regions().stream()
              .mapToObj(region -> Character.toString('A' + region))
              .collect(Collectors.joining("", ".Jigsaw~", "")));
    }
    addUnknowns(chaos, hasBoxes);
    addHouses(hasBoxes || hasPieces);
    tokens.add(
        latin.givenCells().stream()
            .mapToObj(cell -> names(Ints.of(cell)) + "_" + symbols.number(latin.givens().get(cell)))
            .collect(Collectors.joining("", ".", "")));
    addNegativeRules();
    addTies();
    var own =
        new IssOwnTokens(
            grid, this::names, cellNames, (hasBoxes || hasPieces) && chaos.isEmpty(), hasBoxes);
    latin.clues().stream()
        .filter(clue -> !said.contains(clue))
        // ISS takes some rules for the whole grid only before other clues.
        .sorted(Comparator.comparing(clue -> clue.kind().form() != ClueKind.Form.GLOBAL))
        .forEach(clue -> tokens.addAll(own.of(clue, false)));
    return tokens.stream().filter(token -> token.length() > 1).toList();
  }

  private List<LatinClue> clues(String... keys) {
    return latin.clues().stream()
        .filter(clue -> List.of(keys).contains(clue.kind().key()))
        .toList();
  }

  private String names(Ints cells) {
    return cells.stream().mapToObj(cell -> "~" + cellNames.get(cell)).collect(Collectors.joining());
  }

  private void addUnknowns(Optional<LatinClue> chaos, boolean hasBoxes) {
    chaos.ifPresent(clue -> say(".ChaosConstruction", List.of(clue)));
    List<Ints> lacking = List.of();
    for (LatinClue clue : clues("doppelganger")) {
      if (lacking.isEmpty()
          && hasBoxes
          && clue.groups().stream()
              .allMatch(group -> grid.cells().planeOf(group.get(0)).cells().equals(group))) {
        say(".Doppelganger", List.of(clue));
        lacking = clue.groups();
      }
    }
    int declared = 0;
    for (Cells.Plane plane : grid.cells().planes().stream().skip(1).toList()) {
      Unknowns group = plane.group().orElseThrow();
      String prefix =
          lacking.contains(plane.cells())
              ? "DG" + "CRB".charAt(lacking.indexOf(plane.cells()))
              : "CC";
      if (!lacking.contains(plane.cells())
          && chaos.filter(clue -> clue.cells().equals(plane.cells())).isEmpty()) {
        String letters =
            (declared < 26 ? "" : Character.toString('A' + declared / 26))
                + Character.toString('A' + declared % 26);
        declared++;
        prefix = "V" + letters;
        if (group.columns() > IssBoard.LARGEST) {
          throw cannotSay("unknowns in more than " + IssBoard.LARGEST + " columns");
        }
        tokens.add(
            ".Var~"
                + letters
                + "~"
                + group.name()
                + "~"
                + (group.isGrid() ? plane.height() + "x" + group.columns() : group.count()));
      }
      for (int member = 1; member <= group.count(); member++) {
        cellNames.add(group.count() == 1 ? prefix : prefix + member);
      }
      if (group.symbols().size() < grid.symbols().count()) {
        String values = "_" + grid.symbols().text(group.symbols()).replace(' ', '_');
        tokens.add(
            plane.cells().stream()
                .mapToObj(cell -> names(Ints.of(cell)) + values)
                .collect(Collectors.joining("", ".", "")));
      }
    }
  }

  private void addHouses(boolean regionsAreSaid) {
    Diagonals diagonals = grid.diagonals();
    boolean areOwn = grid.rowRule() && diagonals != Diagonals.BROKEN;
    if (areOwn && diagonals != Diagonals.NONE) {
      tokens.add(
          (diagonals == Diagonals.FALLING ? "" : ".Diagonal~1")
              + (diagonals == Diagonals.RISING ? "" : ".Diagonal~-1"));
    }
    Houses.of(
            new LatinGrid(
                grid.cells(),
                grid.symbols(),
                regionsAreSaid ? Ints.EMPTY : grid.regions(),
                areOwn ? Diagonals.NONE : diagonals,
                1,
                false))
        .forEach(house -> tokens.add(".AllDifferent" + names(house)));
  }

  /** ISS's strict rules are lifted only by the usual marks between neighbours. */
  private void addNegativeRules() {
    List<LatinClue> negative = clues("nonconsecutive", "negative-ratio");
    List<LatinClue> dots = clues("difference", "ratio");
    if (!clues("nonconsecutive").isEmpty()
        && !clues("negative-ratio").isEmpty()
        && Stream.concat(dots.stream(), clues("negative-ratio").stream())
            .allMatch(clue -> clue.hasUsualValue(grid.order()))) {
      say(".StrictKropki", negative);
    } else if (dots.isEmpty()) {
      say(".AntiConsecutive", clues("nonconsecutive"));
    }
  }

  /** ISS has one setting for all ties. */
  private void addTies() {
    Function<String, Set<Set<Ints>>> lines =
        key ->
            clues(key).stream()
                .map(clue -> Set.copyOf(List.of(clue.cells(), Cells.reversed(clue.cells()))))
                .collect(Collectors.toSet());
    Set<Set<Ints>> untied = lines.apply("untied");
    if (untied.size() == grid.width() + grid.height()) {
      say(".FullRankTies~none", clues("untied"));
    } else if (untied.equals(lines.apply("rank"))) {
      say("", clues("untied"));
    } else if (untied.isEmpty()) {
      tokens.add(".FullRankTies~any");
    }
  }

  private void say(String token, List<LatinClue> clues) {
    tokens.addAll(clues.isEmpty() ? List.of() : List.of(token));
    said.addAll(clues);
  }
}
