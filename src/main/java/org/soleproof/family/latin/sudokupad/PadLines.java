package org.soleproof.family.latin.sudokupad;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** Recognises the clues that are drawn from cell to cell. */
final class PadLines {
  /** Only the outline of a bent pill is so thick. */
  private static final int PILL = 32;

  /** What SudokuMaker and f-puzzles' user script draw in each colour. It only breaks ties. */
  private static final Map<String, String> CUSTOMARY =
      Map.of(
          "green",
          "whispers",
          "purple",
          "renban",
          "blue",
          "region-sum",
          "orange",
          "entropic",
          "grey",
          "palindrome",
          "teal",
          "modular");

  private final PadCanvas canvas;
  private final ImportedGrid board;
  private final Cells cells;
  private final PadRules rules;
  private final Map<PadStroke, Ints> paths = new HashMap<>();

  /** Before any is taken, since a circle may serve an arrow and a line. */
  private final Map<Integer, PadShape> rings;

  PadLines(PadCanvas canvas) {
    this.canvas = canvas;
    board = canvas.board;
    cells = canvas.cells;
    rules = canvas.rules;
    rings = canvas.inCells(shape -> shape.round() && shape.isHollow() && shape.measures(0.55, 1));
  }

  void read() {
    arrows();
    Map<Integer, PadShape> diamonds =
        canvas.inCells(
            shape ->
                !shape.round() && Math.abs(shape.angle() % 90) == 45 && shape.measures(0.4, 0.8));
    for (List<PadStroke> group : groups()) {
      thermometers(group);
      endMarked(group, diamonds, true);
      endMarked(group, rings, false);
    }
    List<List<PadStroke>> plain = groups();
    plain.forEach(group -> coloured(group, plain.size() == 1));
  }

  private Ints path(PadStroke stroke) {
    return paths.computeIfAbsent(stroke, own -> own.path(cells));
  }

  private static int last(Ints path) {
    return path.get(path.size() - 1);
  }

  private static Ints part(Ints path, int from, int to) {
    return Ints.of(Arrays.copyOfRange(path.toArray(), from, to));
  }

  private List<List<PadStroke>> groups() {
    return List.copyOf(
        canvas
            .strokes(
                stroke ->
                    !stroke.arrow()
                        && !stroke.colour().isWhite()
                        && stroke.thickness() < PILL
                        && !path(stroke).isEmpty())
            .stream()
            .collect(
                Collectors.groupingBy(PadStroke::style, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  /** The cells under a circle or a straight pill. */
  private Ints under(PadShape shape) {
    double turn = Math.toRadians(shape.angle() + (shape.height() > shape.width() ? 90 : 0));
    double reach = Math.abs(shape.width() - shape.height()) / 2;
    PadPoint from = shape.at().plus(-reach * Math.sin(turn), -reach * Math.cos(turn));
    PadPoint to = shape.at().plus(reach * Math.sin(turn), reach * Math.cos(turn));
    return reach < PadPoint.SLACK
        ? Ints.of(from.touched(cells).size() == 1 ? new int[] {from.cell(cells)} : new int[0])
        : new PadStroke(List.of(from, to), shape.border(), 0, false).path(cells);
  }

  private void arrows() {
    Map<Integer, Ints> bulbs = new HashMap<>();
    Map<PadShape, Ints> pills = new LinkedHashMap<>();
    for (PadShape shape :
        canvas.shapes(shape -> shape.round() && shape.isHollow() && shape.text().isEmpty())) {
      double narrow = Math.min(shape.width(), shape.height());
      pills.put(shape, narrow >= 0.55 && narrow <= 1 ? under(shape) : Ints.EMPTY);
    }
    List<PadStroke> bent =
        canvas.strokes(
            stroke -> !stroke.arrow() && stroke.thickness() >= PILL && !path(stroke).isEmpty());
    Stream.concat(
            pills.values().stream(),
            bent.stream().filter(stroke -> stroke.colour().isWhite()).map(this::path))
        .forEach(
            bulb ->
                bulb.stream()
                    .forEach(
                        cell ->
                            bulbs.merge(
                                cell, bulb, (one, other) -> one.equals(other) ? one : Ints.EMPTY)));
    Map<PadColour, List<String>> clues = new LinkedHashMap<>();
    Set<Ints> used = new HashSet<>();
    for (PadStroke arrow : canvas.strokes(stroke -> stroke.arrow() && !path(stroke).isEmpty())) {
      Ints bulb = bulbs.getOrDefault(path(arrow).get(0), Ints.EMPTY);
      Ints shaft = Ints.of(path(arrow).stream().dropWhile(bulb.sorted()::sortedContains).toArray());
      if (!bulb.isEmpty() && !shaft.isEmpty()) {
        clues
            .computeIfAbsent(arrow.colour(), none -> new ArrayList<>())
            .add(board.arrow(shaft, bulb));
        used.add(bulb);
        canvas.strokes.remove(arrow);
      }
    }
    canvas.take(
        bent.stream().filter(stroke -> used.contains(path(stroke))).toList(),
        pills.keySet().stream().filter(pill -> used.contains(pills.get(pill))).toList());
    clues.forEach(
        (colour, own) -> canvas.read(colour.word() + " arrows from circles", "arrow", own));
  }

  private static boolean isStockPalindrome(PadStroke stroke) {
    return stroke.colour().is("cfcfcf") && stroke.thickness() == 16;
  }

  private void thermometers(List<PadStroke> group) {
    PadStroke sample = group.get(0);
    if (isStockPalindrome(sample) || sample.thickness() < 10) {
      return;
    }
    // The importer of f-puzzles draws an odd cell in a thermometer's grey, but smaller.
    Map<Integer, PadShape> bulbs =
        canvas.inCells(
            shape ->
                shape.round()
                    && shape.fill().equals(sample.colour())
                    && shape.measures(
                        sample.colour().is("cfcfcf") && sample.thickness() == 21 ? 0.75 : 0.55, 1));
    List<Ints> rising = new ArrayList<>();
    for (PadStroke stroke : group) {
      Ints path = path(stroke);
      int[] at =
          IntStream.range(0, path.size()).filter(i -> bulbs.containsKey(path.get(i))).toArray();
      if (at.length == 1 || (at.length > 1 && at[0] == 0)) {
        rising.add(part(path, at[0], path.size()));
        rising.add(Cells.reversed(part(path, 0, at[0] + 1)));
        canvas.take(List.of(stroke), List.of());
      }
    }
    if (rising.isEmpty()) {
      return;
    }
    canvas.take(List.of(), rising.stream().map(path -> bulbs.get(path.get(0))).toList());
    Set<Integer> reached =
        rising.stream()
            .flatMap(path -> path.stream().boxed())
            .collect(Collectors.toCollection(HashSet::new));
    for (PadStroke branch : group) {
      if (canvas.strokes.contains(branch) && reached.contains(path(branch).get(0))) {
        rising.add(path(branch));
        path(branch).stream().forEach(reached::add);
      } else if (canvas.strokes.contains(branch)) {
        canvas.leave(branch.look());
      }
    }
    canvas.take(group, List.of());
    // Every thermometer is also a slow one, so that reading is the safe one.
    Function<String, List<String>> pace =
        part ->
            part.matches(".*(\\bslow|stay the same|not decrease|never decrease).*")
                ? List.of("slow")
                : List.of();
    String kind =
        rules.ofColour(sample.colour(), pace).isEmpty() && rules.ofNoColour(pace).isEmpty()
            ? "thermometer"
            : "slow-thermometer";
    canvas.read(sample.look() + " with bulbs", kind, board.clues(kind, rising, 2));
  }

  /** Lines with a circle or a diamond at each end. */
  private void endMarked(List<PadStroke> group, Map<Integer, PadShape> marks, boolean lockout) {
    PadStroke sample = group.get(0);
    boolean stock = sample.colour().is("cfcfcf") && sample.thickness() == 2;
    List<String> meanings =
        lockout ? List.of("lockout") : rules.ofColour(sample.colour(), PadRules::ringedLines);
    if (meanings.isEmpty()) {
      meanings = stock ? List.of("between") : rules.ofNoColour(PadRules::ringedLines);
    }
    boolean allMarked =
        group.stream()
            .allMatch(
                stroke ->
                    canvas.strokes.contains(stroke)
                        && marks.containsKey(path(stroke).get(0))
                        && marks.containsKey(last(path(stroke))));
    if (!allMarked
        || meanings.isEmpty()
        || (lockout && !sample.colour().is("aabeef") && !rules.says("lock.?out"))) {
      return;
    }
    // SudokuMaker's exporter joins the lines that meet in a mark, and f-puzzles' importer does not.
    List<Ints> lines = new ArrayList<>();
    for (PadStroke stroke : group) {
      Ints path = path(stroke);
      for (int from = 0, to = 1; to < path.size(); to++) {
        if (to == path.size() - 1 || (!stock && marks.containsKey(path.get(to)))) {
          lines.add(part(path, from, to + 1));
          from = to;
        }
      }
    }
    Set<Integer> ends =
        lines.stream()
            .flatMap(line -> Stream.of(line.get(0), last(line)))
            .collect(Collectors.toSet());
    // A mark may be drawn twice, as its ground and its face.
    canvas.take(
        group,
        canvas.shapes(
            shape ->
                ends.contains(shape.at().cell(cells))
                    && shape.hasOutlineOf(requireNonNull(marks.get(shape.at().cell(cells))))));
    canvas.read(
        sample.look() + (lockout ? " between diamonds" : " between circles"),
        meanings,
        kind -> board.clues(kind, lines, 2));
  }

  private void coloured(List<PadStroke> group, boolean alone) {
    PadStroke sample = group.get(0);
    Function<String, List<String>> finder =
        part -> PadRules.plainLines(part, (board.grid().order() + 1) / 2);
    List<String> meanings = rules.ofColour(sample.colour(), finder);
    if (meanings.isEmpty() && isStockPalindrome(sample)) {
      meanings = List.of("palindrome");
    } else if (meanings.isEmpty()) {
      List<String> loose = rules.ofNoColour(finder);
      String customary = CUSTOMARY.getOrDefault(sample.colour().word(), "?");
      meanings =
          alone && loose.size() == 1
              ? loose
              : loose.stream().filter(meaning -> meaning.startsWith(customary)).toList();
    }
    List<Ints> lines = group.stream().map(this::path).toList();
    canvas.take(group, List.of());
    if (canvas.read(sample.look(), meanings, kind -> clues(kind, lines))
        && ImportedGrid.shareCells(lines)
        && !meanings.stream().allMatch(kind -> kind.startsWith("whispers"))) {
      canvas.leave(sample.look() + " that meet, as they may be one line");
    }
  }

  private List<String> clues(String kind, List<Ints> lines) {
    return switch (kind) {
      case "region-sum" ->
          lines.stream().allMatch(board::liesInRegions)
              ? lines.stream().flatMap(line -> board.regionSum(line, false).stream()).toList()
              : board.clues(kind, lines, 2);
      case "renban", "nabner" ->
          board.clues(kind, lines.stream().map(ImportedGrid::distinct).toList(), 2);
      default -> board.clues(kind, lines, 2);
    };
  }
}
