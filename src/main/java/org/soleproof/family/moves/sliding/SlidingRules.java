package org.soleproof.family.moves.sliding;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.moves.MoveList;
import org.soleproof.geometry.Point;

/** Replays a list of moves cell by cell, on the pictures as they were drawn. */
final class SlidingRules {
  static final String NO_MOVE = "is not a piece's letter followed by directions";

  private final Sliding puzzle;
  private final Map<String, List<Point>> pieces;

  private SlidingRules(Sliding puzzle) {
    this.puzzle = puzzle;
    pieces = new HashMap<>(puzzle.start());
  }

  static Optional<String> violation(SlidingSolution solution) {
    Sliding puzzle = solution.puzzle();
    var rules = new SlidingRules(puzzle);
    for (int i = 0; i < solution.slides().size(); i++) {
      SlidingMove move = solution.slides().get(i);
      Optional<String> fault = rules.play(move);
      if (fault.isPresent()) {
        return Optional.of(MoveList.fault(i, move.text(), fault.get()));
      }
    }
    for (var wanted : puzzle.goal().entrySet()) {
      Set<String> able =
          puzzle.alike().stream()
              .filter(set -> set.contains(wanted.getKey()))
              .findFirst()
              .orElse(Set.of(wanted.getKey()));
      if (able.stream().noneMatch(letter -> wanted.getValue().equals(rules.pieces.get(letter)))) {
        return Optional.of(wanted.getKey() + " does not end at its goal");
      }
    }
    return solution.end().equals(rules.pieces)
        ? Optional.empty()
        : Optional.of("the moves do not end in the position that is shown");
  }

  private Optional<String> play(SlidingMove move) {
    String letter = move.letter();
    List<Point> cells = pieces.remove(letter);
    List<Point> steps = move.steps().stream().map(SlidingMove.Heading::step).toList();
    if (cells == null || steps.isEmpty()) {
      return Optional.of(NO_MOVE);
    }
    if (puzzle.byStep() && steps.size() > 1) {
      return Optional.of("is more than one step");
    }
    if (puzzle.lengthwise()) {
      Point box = Point.boxRound(cells.stream().map(Point.least(cells).times(-1)::plus).toList());
      if (Set.copyOf(steps).size() > 1
          || (steps.get(0).x() == 0 ? box.x() > box.y() : box.y() > box.x())) {
        return Optional.of("is not one straight slide along the piece");
      }
    }
    for (Point step : steps) {
      cells = cells.stream().map(step::plus).toList();
      if (!cells.stream().allMatch(this::isFree)) {
        return Optional.of("runs into a wall or a piece");
      }
    }
    pieces.put(letter, cells);
    return Optional.empty();
  }

  private boolean isFree(Point cell) {
    return cell.x() >= 0
        && cell.x() < puzzle.width()
        && cell.y() >= 0
        && cell.y() < puzzle.height()
        && !puzzle.walls().contains(cell)
        && pieces.values().stream().noneMatch(cells -> cells.contains(cell));
  }
}
