package org.soleproof.family.latin.iss;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.family.latin.grid.Symbols;
import org.soleproof.model.Ints;

/** The clues, as lines of a design file, for ISS's tokens that list their cells. */
final class IssCellClues {
  /** The tokens that are a clue of ours on the same cells. */
  static final Map<String, String> LINES =
      Map.of(
          "Thermo", "thermometer",
          "Palindrome", "palindrome",
          "Entropic", "entropic",
          "Zipper", "zipper",
          "Between", "between",
          "ValueIndexing", "value-indexer",
          "EqualityCage", "equality",
          "CountingCircles", "counting-circles");

  /** The same, for those that start with a number. */
  static final Map<String, String> NUMBERED =
      Map.of("Lockout", "lockout", "Lunchbox", "lunchbox", "RellikCage", "rellik");

  /** The tokens that mark each two neighbours among their cells. */
  static final Map<String, String> MARKS =
      Map.of(
          "WhiteDot",
          "difference 1",
          "BlackDot",
          "ratio 2",
          "X",
          "xv 10",
          "V",
          "xv 5",
          "GreaterThan",
          "greater");

  private static final int LONGEST_QUADRUPLE = 8;

  private final IssToken token;
  private final IssBoard board;
  private final IssDefinitions definitions;
  private final IntUnaryOperator shift;

  /** {@code shift} moves each cell, for a token that is replicated. */
  IssCellClues(IssToken token, IssBoard board, IssDefinitions definitions, IntUnaryOperator shift) {
    this.token = token;
    this.board = board;
    this.definitions = definitions;
    this.shift = shift;
  }

  List<String> lines() {
    String type = token.type();
    if (LINES.containsKey(type)) {
      int fewest =
          type.equals("Between")
              ? 3
              : List.of("Thermo", "Palindrome", "Entropic", "Zipper").contains(type) ? 2 : 0;
      return line(LINES.get(type), cells(0), fewest);
    }
    if (NUMBERED.containsKey(type)) {
      return line(NUMBERED.get(type) + " " + token.number(0), cells(1), 0);
    }
    if (MARKS.containsKey(type)) {
      return marks(MARKS.get(type), cells(0));
    }
    return switch (type) {
      case "Cage" -> cage(token.argument(0).isEmpty() ? 0 : token.number(0), cells(1));
      case "AllDifferent" -> cage(0, cells(0));
      case "Sum" -> sum();
      case "Whisper" ->
          token.argument(0).matches("\\d+")
              ? line("whispers " + token.number(0), cells(1), 2)
              : line("whispers 5", cells(0), 2);
      case "Renban" -> renban(cells(0));
      case "Modular" ->
          token.number(0) == 1
              ? List.of()
              : line(token.number(0) == 3 ? "modular" : "modular " + token.number(0), cells(1), 2);
      case "RegionSumLine" -> regionSum(cells(0));
      case "SumLine" -> sumLine();
      case "Arrow" -> arrow(1, cells(0));
      case "PillArrow" -> arrow(token.number(0), cells(1));
      case "DoubleArrow" -> line("double-arrow", cells(0), 0);
      case "Quad" -> atLeast(token.from(1), board.cells.block(cell(token.argument(0))));
      case "ContainAtLeast" -> atLeast(values(0), cells(1));
      case "ContainExact" -> exactly(values(0), cells(1));
      case "LookAndSay" -> lookAndSay(cells(1));
      case "SameValues" -> sameValues(token.number(0), cells(1));
      case "EqualSum" ->
          groups(
              "equal-sums",
              segments(token.arguments()).stream().filter(group -> !group.isEmpty()).toList());
      case "CountDistinct" ->
          List.of("count-distinct" + at(cells(1)) + " in " + name(token.argument(0)));
      case "Indexing" -> indexing();
      case "ConnectedValues" ->
          List.of(
              "connected "
                  + (token.argument(2).matches("0?") ? "" : token.number(2) + " of ")
                  + String.join(" ", values(1))
                  + at(board.plane(token.argument(0), token).cells()));
      case "ChaosArrow" -> chaosArrow();
      case "ChaosCount" -> chaosCount();
      case "Pair", "Binary" ->
          named().stream()
              .flatMap(
                  group -> line("relation " + definitions.table(token), cells(group), 2).stream())
              .toList();
      case "PairX", "BinaryX" ->
          named().stream()
              .flatMap(
                  group ->
                      line("pairwise " + definitions.table(token), distinct(cells(group)), 2)
                          .stream())
              .toList();
      case "Regex" ->
          named().stream()
              .map(group -> "pattern " + definitions.pattern(token) + at(cells(group)))
              .toList();
      case "NFA" ->
          named().stream()
              .map(group -> "machine " + definitions.machine(token) + at(segments(group)))
              .toList();
      default ->
          throw token.error(
              "is no constraint that is known here, and a verdict without it could be wrong");
    };
  }

  private int cell(String name) {
    return shift.applyAsInt(board.cell(name, token));
  }

  private String name(String cell) {
    return board.cells.name(cell(cell));
  }

  private Ints cells(int from) {
    return cells(token.from(from));
  }

  private Ints cells(List<String> names) {
    return Ints.of(names.stream().mapToInt(this::cell).toArray());
  }

  private List<Ints> segments(List<String> items) {
    return IssToken.cut(items, "-"::equals).stream().map(this::cells).toList();
  }

  /** The lists of cells after a code, between which stand names or empty arguments. */
  private List<List<String>> named() {
    return IssToken.cut(token.from(1), item -> item.isEmpty() || item.startsWith("_")).stream()
        .filter(group -> !group.isEmpty())
        .toList();
  }

  private List<String> values(int argument) {
    return Stream.of(token.argument(argument).split("_", -1))
        .map(value -> Integer.toString(token.number(value)))
        .toList();
  }

  private static Ints distinct(Ints cells) {
    return Ints.of(cells.stream().distinct().toArray());
  }

  private String at(Ints cells) {
    if (cells.isEmpty()) {
      throw token.error("lacks cells");
    }
    return " at " + board.cells.names(cells);
  }

  private String at(List<Ints> groups) {
    return " at " + groups.stream().map(board.cells::names).collect(Collectors.joining(" and "));
  }

  private List<String> line(String kind, Ints cells, int fewest) {
    return cells.size() < fewest ? List.of() : List.of(kind + at(cells));
  }

  private List<String> groups(String kind, List<Ints> groups) {
    return groups.size() < 2 ? List.of() : List.of(kind + at(groups));
  }

  private List<String> marks(String kind, Ints cells) {
    List<String> marks = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      for (int j = i + 1; j < cells.size(); j++) {
        Ints pair = Ints.of(cells.get(i), cells.get(j));
        marks.addAll(board.cells.shareSide(pair) ? List.of(kind + at(pair)) : List.of());
      }
    }
    if (marks.isEmpty()) {
      throw token.error("has no two cells that share a side");
    }
    return marks;
  }

  private List<String> cage(int sum, Ints cells) {
    Ints different = distinct(cells);
    if (sum == 0) {
      return line(
          different.size() == board.symbols.count() ? "extra-region" : "killer", different, 2);
    }
    return different.equals(cells)
        ? line("killer " + sum, cells, 0)
        : List.of("killer" + at(different), linear(cells, cells.map(cell -> 1), sum));
  }

  private List<String> sum() {
    Ints cells = cells(1);
    String[] parts = token.argument(0).split("_=_", -1);
    int total = token.number(parts[0]);
    Ints weights =
        parts.length == 1
            ? cells.map(cell -> 1)
            : Ints.of(Stream.of(parts[1].split("_", -1)).mapToInt(token::number).toArray());
    if (weights.size() != cells.size() || parts.length > 2) {
      throw token.error("has " + weights.size() + " coefficients for " + cells.size() + " cells");
    }
    return parts.length == 1 && distinct(cells).equals(cells)
        ? line("sum " + total, cells, 0)
        : List.of(linear(cells, weights, total));
  }

  private String linear(Ints cells, Ints weights, int total) {
    var text = new StringBuilder();
    for (int i = 0; i < cells.size(); i++) {
      int weight = weights.get(i);
      text.append(weight < 0 ? " - " : i == 0 ? " " : " + ")
          .append(Math.abs(weight) == 1 ? "" : Math.abs(weight) + " * ")
          .append(board.cells.name(cells.get(i)));
    }
    return "rule" + (text.isEmpty() ? " 0" : text) + " = " + total;
  }

  private List<String> renban(Ints cells) {
    return line(
        distinct(cells).equals(cells) ? "renban" : "pairwise 0 < abs(a - b) < " + cells.size(),
        distinct(cells),
        2);
  }

  private List<String> regionSum(Ints cells) {
    if (board.has("ChaosConstruction")) {
      throw token.error("has no meaning with .ChaosConstruction");
    }
    Ints regions =
        cells.map(
            cell ->
                IntStream.range(0, board.regions.size())
                    .filter(i -> board.regions.get(i).sortedContains(cell))
                    .findFirst()
                    .orElse(LatinGrid.NO_REGION));
    if (board.hasOwnRegions()
        && distinct(cells).equals(cells)
        && regions.stream().allMatch(region -> region != LatinGrid.NO_REGION)) {
      return line("region-sum", cells, 2);
    }
    List<Ints> stretches = new ArrayList<>();
    for (int i = 0; i < cells.size(); i++) {
      Ints open =
          i > 0 && regions.get(i) == regions.get(i - 1)
              ? stretches.remove(stretches.size() - 1)
              : Ints.EMPTY;
      stretches.add(open.plus(cells.get(i)));
    }
    return groups("equal-sums", stretches);
  }

  /** Ours is a ring just when it ends where it starts. */
  private List<String> sumLine() {
    boolean ring = token.arguments().contains("LOOP");
    Ints cells = cells(token.from(1).stream().filter(item -> !item.equals("LOOP")).toList());
    String place = at(cells);
    return !ring && cells.get(0) == cells.get(cells.size() - 1)
        ? List.of("machine " + definitions.pieces(token) + place)
        : line("sum-line " + token.number(0), ring ? cells.plus(cells.get(0)) : cells, 0);
  }

  /** A pill is read in the order of the grid, whatever the order of its cells. */
  private List<String> arrow(int digits, Ints cells) {
    if (digits < 1 || digits > 3 || cells.size() <= digits) {
      throw token.error("needs a bulb of 1 to 3 cells, and a shaft");
    }
    Ints bulb = Ints.of(cells.stream().limit(digits).sorted().toArray());
    Ints shaft = Ints.of(cells.stream().skip(digits).toArray());
    if (digits == 1 || board.symbols.highest() <= 9) {
      return List.of("arrow" + at(shaft) + " from " + board.cells.names(bulb));
    }
    List<String> lines = new ArrayList<>();
    Ints weights = shaft.map(cell -> 1);
    for (int i = 0; i < digits; i++) {
      shaft = shaft.plus(bulb.get(i));
      weights = weights.plus(-(int) Math.pow(10, digits - 1 - i));
      lines.addAll(i == 0 ? List.of() : List.of("rule " + board.cells.name(bulb.get(i)) + " <= 9"));
    }
    lines.add(linear(shaft, weights, 0));
    return lines;
  }

  private List<String> atLeast(List<String> values, Ints cells) {
    values.forEach(token::number);
    return values.size() <= LONGEST_QUADRUPLE && distinct(cells).equals(cells) && !values.isEmpty()
        ? line("quadruple " + String.join(" ", values), cells, 0)
        : counts(values, "+", cells);
  }

  private List<String> exactly(List<String> values, Ints cells) {
    return distinct(cells).equals(cells) && !values.isEmpty()
        ? line("exactly " + String.join(" ", values), cells, 0)
        : counts(values, "", cells);
  }

  private List<String> counts(List<String> values, String orMore, Ints cells) {
    return values.stream()
        .distinct()
        .map(
            value ->
                "count "
                    + Collections.frequency(values, value)
                    + orMore
                    + " of "
                    + value
                    + at(cells))
        .toList();
  }

  private List<String> lookAndSay(Ints cells) {
    String digits = token.argument(0);
    if (!digits.matches("(\\d\\d){1,50}")) {
      throw token.error("needs pairs of a count and a digit");
    }
    List<String> present = new ArrayList<>();
    List<String> lines = new ArrayList<>();
    for (int i = 0; i < digits.length(); i += 2) {
      String value = digits.substring(i + 1, i + 2);
      if (digits.charAt(i) == '0') {
        lines.addAll(
            board.symbols.indexOf(value) == Symbols.BLANK
                ? List.of()
                : List.of("count 0 of " + value + at(cells)));
      } else if (present.contains(value)) {
        throw token.error("counts " + value + " twice");
      }
      present.addAll(Collections.nCopies(digits.charAt(i) - '0', value));
    }
    lines.addAll(exactly(present, cells));
    return lines;
  }

  private List<String> sameValues(int sets, Ints cells) {
    if (sets < 1 || cells.isEmpty() || cells.size() % sets != 0) {
      throw token.error("cannot cut " + cells.size() + " cells into " + sets + " equal sets");
    }
    int each = cells.size() / sets;
    return groups(
        "equal-sets",
        IntStream.range(0, sets)
            .mapToObj(set -> Ints.of(cells.stream().skip((long) set * each).limit(each).toArray()))
            .toList());
  }

  private List<String> indexing() {
    if (!token.argument(0).matches("[RC]")) {
      throw token.error("must start with R or C");
    }
    return line(token.argument(0).equals("R") ? "row-indexer" : "column-indexer", cells(1), 1);
  }

  /** The label of the region of the token's own cell. */
  private int ownLabel() {
    int cell = cell(token.argument(0));
    if (cell >= board.cells.area()) {
      throw token.error("must list its cells, since it does not lie in the grid");
    }
    return board.plane("CC", token).first() + cell;
  }

  private String counting(String kind, String place) {
    return kind
        + " "
        + (token.argument(1).isEmpty() ? 0 : token.number(1))
        + place
        + " in "
        + name(token.argument(0));
  }

  private List<String> chaosArrow() {
    List<Ints> arms =
        !token.from(2).isEmpty()
            ? segments(token.from(2))
            : Stream.of(Ints.of(0, -1), Ints.of(0, 1), Ints.of(-1, 0), Ints.of(1, 0))
                .map(
                    way ->
                        Ints.of(
                            IntStream.iterate(
                                    ownLabel(),
                                    cell -> cell != Cells.OUTSIDE,
                                    cell -> board.cells.step(cell, way.get(0), way.get(1)))
                                .toArray()))
                .toList();
    return List.of(counting("same-run", at(arms)));
  }

  private List<String> chaosCount() {
    Ints watched =
        !token.from(2).isEmpty()
            ? cells(2)
            : Ints.of(
                IntStream.range(4, 13)
                    .map(i -> board.cells.step(ownLabel(), i % 9 / 3 - 1, i % 3 - 1))
                    .filter(cell -> cell != Cells.OUTSIDE)
                    .toArray());
    return List.of(counting("same-count", at(watched)));
  }
}
