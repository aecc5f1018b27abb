package org.soleproof.family.latin.sudokupad;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.model.Ints;

/** Recognises the clues that are drawn in a cell, on an edge or a corner, or outside the grid. */
final class PadMarks {
  private final PadCanvas canvas;
  private final ImportedGrid board;
  private final Cells cells;

  PadMarks(PadCanvas canvas) {
    this.canvas = canvas;
    board = canvas.board;
    cells = canvas.cells;
  }

  /** Returns whether all that lies on an edge was read. */
  boolean read() {
    // A circle under a text is its ground, and no dot.
    Set<PadPoint> written =
        canvas.shapes(PadShape::isBareText).stream().map(PadShape::at).collect(Collectors.toSet());
    boolean edges =
        onEdges("X and V", "xv", shape -> shape.fill().isWhite() && shape.text().matches("[XV]"));
    edges &=
        onEdges(
            "white dots",
            "difference",
            shape -> isDot(shape) && !written.contains(shape.at()) && shape.isHollow());
    edges &=
        onEdges(
            "black dots",
            "ratio",
            shape -> isDot(shape) && !written.contains(shape.at()) && shape.fill().isBlack());
    quadruples();
    parity("odd", true);
    parity("even", false);
    extremes("minimum", false);
    extremes("maximum", true);
    indexers("row-indexer", "0080f955");
    indexers("column-indexer", "f9000055");
    littleKillers();
    outside();
    return edges && canvas.shapes(shape -> shape.at().touched(cells).size() == 2).isEmpty();
  }

  private static boolean isDot(PadShape shape) {
    return shape.round()
        && shape.measures(0.15, 0.45)
        && (shape.text().isEmpty() || shape.hasNumber());
  }

  private boolean onEdges(String look, String kind, Predicate<PadShape> test) {
    List<PadShape> marks =
        canvas.shapes(shape -> test.test(shape) && shape.at().touched(cells).size() == 2);
    canvas.take(List.of(), marks);
    return canvas.read(
        look,
        kind,
        marks.stream()
            .map(mark -> board.clue((kind + " " + mark.text()).strip(), mark.at().touched(cells)))
            .toList());
  }

  private void quadruples() {
    Map<Ints, String> texts = new LinkedHashMap<>();
    Map<Ints, List<PadShape>> parts = new HashMap<>();
    for (PadShape circle :
        canvas.shapes(
            shape ->
                shape.round()
                    && shape.isHollow()
                    && shape.measures(0.45, 0.85)
                    && shape.at().touched(cells).size() == 4)) {
      texts.put(circle.at().touched(cells), circle.text());
      parts.put(circle.at().touched(cells), new ArrayList<>(List.of(circle)));
    }
    // The digits may be texts of their own.
    for (PadShape digit : canvas.shapes(PadShape::isBareText)) {
      var corner = new PadPoint(Math.rint(digit.at().y()), Math.rint(digit.at().x()));
      Ints block = corner.touched(cells);
      if (texts.containsKey(block) && corner.distance(digit.at()) < 0.25) {
        texts.merge(block, digit.text(), (before, more) -> before + " " + more);
        requireNonNull(parts.get(block)).add(digit);
      }
    }
    List<String> clues = new ArrayList<>();
    texts.forEach(
        (block, text) -> {
          String apart = board.grid().symbols().highest() > 9 ? text : text.replace("", " ");
          List<String> digits = List.of(apart.replace(',', ' ').strip().split("\\s+", 0));
          if (digits.size() <= block.size() && board.grid().symbols().names().containsAll(digits)) {
            clues.add(board.clue("quadruple " + String.join(" ", digits), block));
            canvas.take(List.of(), requireNonNull(parts.get(block)));
          }
        });
    canvas.read("circles on corners", "quadruple", clues);
  }

  private void parity(String kind, boolean round) {
    boolean named = canvas.rules.says("\\b" + kind + "\\b");
    inCells(
        round ? "grey circles" : "grey squares",
        kind,
        shape ->
            shape.round() == round
                && shape.isUpright()
                && shape.fill().isGrey()
                && shape.measures(0.5, 0.9)
                && (named
                    || (shape.fill().is("cfcfcf") && shape.measures(0.7, 0.7))
                    || (shape.fill().is("00000033") && shape.measures(0.8, 0.8))));
  }

  /** SudokuMaker shades them in its own colours. */
  private void indexers(String kind, String colour) {
    inCells(
        PadColour.of(colour).word() + " cells",
        kind,
        shape -> isShade(shape) && shape.fill().is(colour));
  }

  private static boolean isShade(PadShape shape) {
    return !shape.round() && shape.isUpright() && shape.measures(1, 1);
  }

  private void inCells(String look, String kind, Predicate<PadShape> test) {
    Map<Integer, PadShape> marks = canvas.inCells(test);
    canvas.take(List.of(), marks.values());
    canvas.read(look, kind, board.clues(kind, List.of(Ints.copyOf(marks.keySet())), 1));
  }

  /** A shaded cell has a chevron at each side where its neighbour lacks the same mark. */
  private void extremes(String kind, boolean outwards) {
    Map<Integer, PadShape> shades =
        canvas.inCells(shape -> isShade(shape) && shape.fill().isGrey());
    List<PadStroke> chevrons =
        canvas.strokes(
            stroke ->
                isChevron(stroke, outwards) && shades.containsKey(stroke.first().cell(cells)));
    Set<Ints> faced = new HashSet<>();
    for (PadStroke chevron : chevrons) {
      PadPoint tip = chevron.points().get(1);
      faced.add(
          Ints.of(
              tip.cell(cells),
              tip.plus(tip.y() - tip.middle().y(), tip.x() - tip.middle().x()).cell(cells)));
    }
    Set<Integer> marked =
        faced.stream().map(pair -> pair.get(0)).collect(Collectors.toCollection(TreeSet::new));
    for (Deque<Integer> open = new ArrayDeque<>(marked); !open.isEmpty(); ) {
      int cell = open.pop();
      for (int other : cells.neighbours(cell).toArray()) {
        if (!faced.contains(Ints.of(cell, other)) && marked.add(other)) {
          open.add(other);
        }
      }
    }
    if (shades.keySet().containsAll(marked)
        && faced.stream().noneMatch(pair -> marked.contains(pair.get(1)))) {
      shades.keySet().retainAll(marked);
      canvas.take(chevrons, shades.values());
      canvas.read(
          "cells with chevrons that point " + (outwards ? "out" : "in"),
          kind,
          board.clues(kind, List.of(Ints.copyOf(marked)), 1));
    }
  }

  private boolean isChevron(PadStroke stroke, boolean outwards) {
    if (stroke.arrow()
        || stroke.points().size() != 3
        || stroke.first().distance(stroke.last()) > 0.3) {
      return false;
    }
    PadPoint middle = stroke.first().middle();
    PadPoint tip = stroke.points().get(1);
    return tip.middle().equals(middle)
        && tip.distance(middle) > 0.3
        && tip.distance(middle) > stroke.first().distance(middle) == outwards;
  }

  private List<PadShape> numbersOutside() {
    return canvas.shapes(
        shape ->
            shape.isBareText()
                && shape.hasNumber()
                && shape.at().cell(cells) == Cells.OUTSIDE
                && shape.at().distance(shape.at().middle()) < 0.3);
  }

  private void littleKillers() {
    Map<PadPoint, List<PadShape>> numbers =
        numbersOutside().stream().collect(Collectors.groupingBy(shape -> shape.at().middle()));
    Map<PadPoint, List<PadStroke>> pointers =
        canvas
            .strokes(stroke -> stroke.arrow() && stroke.first().distance(stroke.last()) < 1)
            .stream()
            .collect(
                Collectors.groupingBy(
                    stroke -> stroke.first().middle(), LinkedHashMap::new, Collectors.toList()));
    List<String> clues = new ArrayList<>();
    pointers.forEach(
        (at, arrows) -> {
          List<PadShape> beside = numbers.getOrDefault(at, List.of());
          double down = arrows.get(0).last().y() - arrows.get(0).first().y();
          double right = arrows.get(0).last().x() - arrows.get(0).first().x();
          if (arrows.size() == 1
              && beside.size() == 1
              && Math.abs(down) > PadPoint.SLACK
              && PadPoint.isNear(Math.abs(down), Math.abs(right))) {
            Ints ray = cells.ray(at.row(), at.column(), down > 0 ? 1 : -1, right > 0 ? 1 : -1);
            if (!ray.isEmpty()) {
              clues.add(board.clue("little-killer " + beside.get(0).number(), ray));
              canvas.take(arrows, beside);
            }
          }
        });
    canvas.read("numbers outside with slanted arrows", "little-killer", clues);
  }

  /** The row or column that a place just outside looks along, or none. */
  private Ints seenFrom(PadPoint at) {
    int down = at.row() == -1 ? 1 : at.row() == cells.height() ? -1 : 0;
    int right = at.column() == -1 ? 1 : at.column() == cells.width() ? -1 : 0;
    return (down == 0) == (right == 0) ? Ints.EMPTY : cells.ray(at.row(), at.column(), down, right);
  }

  private void outside() {
    Set<PadPoint> pointed =
        canvas.strokes(PadStroke::arrow).stream()
            .map(arrow -> arrow.first().middle())
            .collect(Collectors.toSet());
    List<PadShape> numbers =
        numbersOutside().stream()
            .filter(
                shape -> !seenFrom(shape.at()).isEmpty() && !pointed.contains(shape.at().middle()))
            .toList();
    if (numbers.isEmpty()) {
      return;
    }
    List<String> named = canvas.rules.named(PadRules.OUTSIDE);
    // The importer of f-puzzles gives a white ground to sandwich clues alone.
    boolean stock =
        numbers.stream().allMatch(shape -> shape.border().visible() && shape.measures(0.25, 0.25));
    canvas.take(List.of(), numbers);
    canvas.read(
        "numbers outside",
        named.isEmpty() && stock ? List.of("sandwich") : named,
        kind ->
            numbers.stream()
                .flatMap(
                    shape -> board.outside(kind, shape.number(), seenFrom(shape.at())).stream())
                .toList());
  }
}
