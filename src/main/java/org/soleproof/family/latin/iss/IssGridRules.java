package org.soleproof.family.latin.iss;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.document.Scalar;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/**
 * The clues, as lines of a design file, for ISS's rules about the whole grid and its clues outside.
 */
record IssGridRules(IssBoard board) {
  /** The tokens that are one clue of ours with no more to it. */
  static final Map<String, String> PLAIN =
      Map.of(
          "AntiKnight", "antiknight",
          "AntiKing", "antiking",
          "AntiTaxicab", "antitaxicab",
          "GlobalEntropy", "global-entropy",
          "GlobalMod", "global-modular",
          "DutchFlatmates", "dutch-flatmates",
          "StrictXV", "negative-xv");

  /** The tokens that have a row or column, and a number for each of its ends. */
  static final Map<String, String> OUTSIDE =
      Map.of(
          "XSum", "x-sum",
          "Skyscraper", "skyscraper",
          "HiddenSkyscraper", "hidden-skyscraper",
          "NumberedRoom", "numbered-room",
          "FullRank", "rank");

  /** Empty if the token is no rule for the whole grid. */
  Optional<List<String>> lines(IssToken token, boolean hasDots) {
    Cells cells = board.cells;
    List<Ints> boxes = board.boxes;
    return Optional.ofNullable(
        switch (token.type()) {
          case "StrictKropki" -> List.of("nonconsecutive", "negative-ratio");
          case "AntiConsecutive" -> hasDots ? neverConsecutive() : List.of("nonconsecutive");
          case "Diagonal" -> {
            if (cells.width() != cells.height() || !token.argument(0).matches("-?1")) {
              throw token.error("needs a square grid, and 1 or -1");
            }
            yield List.of();
          }
          case "Jigsaw" -> List.of();
          case "Windoku" -> houses(windows());
          case "DisjointSets" ->
              board.hasOwnRegions() && board.regions.equals(boxes)
                  ? List.of("disjoint-groups")
                  : houses(
                      IntStream.range(0, boxes.isEmpty() ? 0 : board.regionSize)
                          .mapToObj(
                              i -> Ints.of(boxes.stream().mapToInt(box -> box.get(i)).toArray()))
                          .toList());
          case "RegionSameValues" -> sameValues();
          case "ChaosConstruction" -> List.of("find-regions " + board.regionSize + " at region");
          case "Doppelganger" ->
              List.of(
                  "doppelganger at rows and columns"
                      + (board.regions.equals(boxes) && !boxes.isEmpty() ? " and boxes" : ""));
          case "FullRankTies" -> {
            if (!token.argument(0).matches("none|only-unclued|any")) {
              throw token.error("must be none, only-unclued or any");
            }
            yield ties().equals("none")
                ? Stream.of(0, 2)
                    .flatMap(side -> cells.seenFrom(side).stream())
                    .map(line -> "untied at " + cells.sideName(line))
                    .toList()
                : List.of();
          }
          default -> PLAIN.containsKey(token.type()) ? List.of(PLAIN.get(token.type())) : null;
        });
  }

  /** The boxes and jigsaw pieces that are not the design's regions. */
  List<String> furtherRegions() {
    return houses(
        Stream.concat(board.regions.stream(), board.pieces.stream())
            .distinct()
            .filter(region -> !board.hasOwnRegions() || !board.regions.contains(region))
            .toList());
  }

  private List<String> neverConsecutive() {
    return Stream.of(board.cells.step(0, 0, 1), board.cells.step(0, 1, 0))
        .filter(cell -> cell != Cells.OUTSIDE)
        .map(cell -> "repeat (rule abs(R1C1 - " + board.cells.name(cell) + ") != 1)")
        .toList();
  }

  private List<String> houses(List<Ints> houses) {
    return houses.stream().map(house -> "extra-region at " + board.cells.names(house)).toList();
  }

  private List<Ints> windows() {
    Cells cells = board.cells;
    int size = board.has("RegionSize") ? board.regionSize : board.symbols.count();
    List<Ints> windows = new ArrayList<>();
    for (Ints sides : IssBoard.boxSides(cells, size).stream().toList()) {
      int width = sides.get(0);
      for (int top = 1; top + sides.get(1) < cells.height(); top += sides.get(1) + 1) {
        for (int left = 1; left + width < cells.width(); left += width + 1) {
          int corner = cells.main().cellAt(top, left);
          windows.add(
              Ints.of(
                  IntStream.range(0, size)
                      .map(i -> cells.step(corner, i / width, i % width))
                      .toArray()));
        }
      }
    }
    return windows;
  }

  private List<String> sameValues() {
    List<Ints> all =
        Stream.of(board.cells.seenFrom(2), board.cells.seenFrom(0), board.regions, board.pieces)
            .flatMap(List::stream)
            .distinct()
            .toList();
    int largest = all.stream().mapToInt(Ints::size).max().orElseThrow();
    List<String> sets =
        all.stream().filter(house -> house.size() == largest).map(board.cells::names).toList();
    // One clue for each two keeps every clue within the limit on its cells.
    return largest == board.symbols.count()
        ? List.of()
        : sets.stream().skip(1).map(set -> "equal-sets at " + sets.get(0) + " and " + set).toList();
  }

  private String ties() {
    return board.last("FullRankTies").map(token -> token.argument(0)).orElse("only-unclued");
  }

  /**
   * The clues of a token outside the grid, by the place that each takes. Empty for another token.
   */
  Optional<Map<String, List<String>>> outside(IssToken token) {
    Map<String, List<String>> lines = new LinkedHashMap<>();
    String type = token.type();
    if (type.equals("Sandwich")) {
      String side = board.cells.sideName(line(token, token.argument(1)));
      lines.put(type + side, List.of("sandwich " + token.number(0) + " at " + side));
    } else if (type.equals("LittleKiller")) {
      String diagonal = board.cells.names(diagonal(token));
      lines.put(type + diagonal, List.of("little-killer " + token.number(0) + " at " + diagonal));
    } else if (OUTSIDE.containsKey(type)) {
      Ints line = line(token, token.argument(0));
      for (int end = 1; end <= 2; end++) {
        String side = board.cells.sideName(end == 1 ? line : Cells.reversed(line));
        if (!token.argument(end).isEmpty()) {
          String clue = OUTSIDE.get(type) + " " + token.number(end) + " at " + side;
          lines.put(
              type + side,
              type.equals("FullRank") && ties().equals("only-unclued")
                  ? List.of(clue, "untied at " + side)
                  : List.of(clue));
        }
      }
    } else {
      return Optional.empty();
    }
    return Optional.of(lines);
  }

  private Ints line(IssToken token, String name) {
    Ints line =
        name.matches("[RC]\\d\\d?")
            ? board.cells.seenFrom(
                name.startsWith("R") ? 2 : 0, Integer.parseInt(name.substring(1)) - 1)
            : Ints.EMPTY;
    if (line.isEmpty()) {
      throw token.error(
          "has " + Scalar.quote(name) + " where a row or column such as R3 or C12 belongs");
    }
    return line;
  }

  private Ints diagonal(IssToken token) {
    int cell = board.cell(token.argument(1), token);
    Ints diagonal = cell < board.cells.area() ? diagonalFrom(cell, board.cells) : Ints.EMPTY;
    if (diagonal.size() < 2) {
      throw token.error("does not start a diagonal at the edge of the grid");
    }
    return diagonal;
  }

  /** The first cell of a little killer tells its direction. */
  static Ints diagonalFrom(int cell, Cells cells) {
    int row = cell / cells.width();
    int column = cell % cells.width();
    boolean lastRow = row == cells.height() - 1;
    boolean lastColumn = column == cells.width() - 1;
    int down = (column == 0 && !lastRow) || row == 0 ? 1 : -1;
    int right = column == 0 || (row > 0 && !lastColumn) ? 1 : -1;
    return column == 0 || row == 0 || lastRow || lastColumn
        ? cells.ray(row - down, column - right, down, right)
        : Ints.EMPTY;
  }
}
