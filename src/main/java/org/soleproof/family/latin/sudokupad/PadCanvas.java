package org.soleproof.family.latin.sudokupad;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.soleproof.document.Place;
import org.soleproof.family.latin.clue.FilledSquare;
import org.soleproof.family.latin.format.ImportNotes;
import org.soleproof.family.latin.format.ImportedGrid;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.rules.Latin;
import org.soleproof.result.BadInputException;

/**
 * The drawings that are still unread, and the clues that the others were read as. Every reading
 * passes through here, to be tested against the stored solution and then told to the user.
 */
final class PadCanvas {
  final Set<PadShape> shapes = new LinkedHashSet<>();
  final Set<PadStroke> strokes = new LinkedHashSet<>();
  final ImportedGrid board;
  final Cells cells;
  final PadRules rules;

  private final ImportNotes notes;
  private final Place place;
  private final Optional<int[]> solution;
  private final Set<String> lines = new LinkedHashSet<>();
  private final Set<String> readings = new LinkedHashSet<>();
  private final Set<String> unread = new LinkedHashSet<>();

  /** {@code solution} has each cell's symbol. */
  PadCanvas(
      PadSheet sheet,
      ImportedGrid board,
      PadRules rules,
      Optional<int[]> solution,
      ImportNotes notes) {
    this.board = board;
    this.rules = rules;
    this.solution = solution;
    this.notes = notes;
    cells = sheet.cells;
    place = sheet.root.place();
    Stream.of("underlays", "overlays")
        .flatMap(key -> sheet.root.objects(key).stream())
        .filter(shape -> shape.has("center"))
        .map(shape -> PadShape.of(shape, sheet.origin))
        .filter(PadShape::isVisible)
        .forEach(shapes::add);
    for (String key : List.of("lines", "arrows")) {
      sheet.root.objects(key).stream()
          .map(line -> PadStroke.of(line, sheet.origin, key.equals("arrows")))
          .forEach(strokes::add);
    }
    if (strokes.removeIf(stroke -> stroke.points().isEmpty())) {
      leave("paths");
    }
  }

  List<PadShape> shapes(Predicate<PadShape> test) {
    return shapes.stream().filter(test).toList();
  }

  List<PadStroke> strokes(Predicate<PadStroke> test) {
    return strokes.stream().filter(test).toList();
  }

  /** The shapes that pass a test and lie in the middle of a cell, by that cell. */
  Map<Integer, PadShape> inCells(Predicate<PadShape> test) {
    Map<Integer, PadShape> found = new TreeMap<>();
    shapes(
            shape ->
                shape.text().isEmpty() && test.test(shape) && shape.at().touched(cells).size() == 1)
        .forEach(shape -> found.put(shape.at().cell(cells), shape));
    return found;
  }

  void take(Collection<PadStroke> usedStrokes, Collection<PadShape> usedShapes) {
    usedStrokes.forEach(strokes::remove);
    usedShapes.forEach(shapes::remove);
  }

  /** Adds clues that the file states outright. */
  void state(List<String> clues) {
    lines.addAll(clues);
  }

  void leave(String look) {
    unread.add(look);
  }

  void warn(String text) {
    notes.warn(place, text);
  }

  boolean read(String look, String meaning, List<String> clues) {
    return clues.isEmpty() || read(look, List.of(meaning), same -> clues);
  }

  /** Reads like drawings by the one meaning that the stored solution allows, or else lists them. */
  boolean read(String look, List<String> meanings, Function<String, List<String>> clues) {
    List<String> possible =
        meanings.stream()
            .filter(meaning -> solution.isPresent() || !rules.twists(meaning))
            .filter(meaning -> suitGrid(clues.apply(meaning)))
            .toList();
    List<String> kept = possible.stream().filter(meaning -> hold(clues.apply(meaning))).toList();
    if (kept.size() == 1) {
      lines.addAll(clues.apply(kept.get(0)));
      readings.add(look + " as " + kept.get(0));
    } else if (kept.isEmpty() && !possible.isEmpty()) {
      notes.ignore(
          look + ", which the stored solution breaks if read as " + String.join(" or ", possible));
    } else {
      leave(look);
    }
    return kept.size() == 1;
  }

  boolean suitGrid(List<String> clues) {
    try {
      puzzle(clues);
      return true;
    } catch (BadInputException unsuited) {
      return false;
    }
  }

  private boolean hold(List<String> clues) {
    if (solution.isEmpty()) {
      return true;
    }
    // A rule about unmarked pairs depends on the marks, which are read before it.
    boolean global = clues.stream().anyMatch(clue -> !clue.contains(" at "));
    List<String> marks =
        lines.stream().filter(line -> global && line.matches("(difference|ratio|xv) .*")).toList();
    var square = FilledSquare.of(board.grid(), solution.get(), 0);
    return puzzle(Stream.concat(marks.stream(), clues.stream()).toList()).clues().stream()
        .allMatch(clue -> clue.holds(square));
  }

  Latin puzzle(Collection<String> clues) {
    return board.puzzle(
        board.grid().blanks(), clues.stream().map(clue -> Map.entry(clue, place)).toList(), place);
  }

  List<String> lines() {
    return List.copyOf(lines);
  }

  /** Says what was read by guess, and lists what was not read. */
  void report() {
    if (!readings.isEmpty()) {
      warn(
          "SudokuPad does not state what its drawings mean. Read from their look and the rules text"
              + (solution.isPresent()
                  ? ", and true of the stored solution: "
                  : ", with no stored solution to test that by: ")
              + String.join("; ", readings));
    }
    strokes.forEach(stroke -> leave(stroke.look()));
    shapes.forEach(shape -> leave(shape.look()));
    if (!unread.isEmpty()) {
      notes.ignore("drawings (" + String.join(", ", unread) + ")");
    }
  }
}
