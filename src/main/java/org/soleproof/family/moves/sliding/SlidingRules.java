package org.soleproof.family.moves.sliding;

import static java.util.Collections.nCopies;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.soleproof.family.moves.MoveList;
import org.soleproof.geometry.Point;
import org.soleproof.result.Solution;

/** Replays a list of moves cell by cell, on the pictures as they were drawn. */
final class SlidingRules {
  private static final Map<String, Point> STEPS =
      Map.of(
          "up", new Point(0, -1, 0),
          "down", new Point(0, 1, 0),
          "left", new Point(-1, 0, 0),
          "right", new Point(1, 0, 0));

  private final Sliding puzzle;
  private final Map<String, List<Point>> pieces;

  private SlidingRules(Sliding puzzle) {
    this.puzzle = puzzle;
    pieces = new HashMap<>(puzzle.start());
  }

  static Optional<String> violation(Sliding puzzle, Solution solution) {
    var rules = new SlidingRules(puzzle);
    int number = 0;
    for (String move : MoveList.of(solution)) {
      number++;
      Optional<String> fault = rules.play(move);
      if (fault.isPresent()) {
        return Optional.of("move " + number + ", " + move + ", " + fault.get());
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
    return solution.grid().equals(puzzle.rows(rules.pieces))
        ? Optional.empty()
        : Optional.of("the moves do not end in the position that is shown");
  }

  /** The single steps of a move such as {@code A left 2 down}; none if it is not one. */
  static List<Point> stepsOf(String move) {
    String[] words = move.split(" ", -1);
    List<Point> steps = new ArrayList<>();
    for (int i = 1; i < words.length; i++) {
      Point step = STEPS.get(words[i]);
      if (step == null) {
        return List.of();
      }
      boolean counted = i + 1 < words.length && words[i + 1].matches("[1-9][0-9]?");
      steps.addAll(nCopies(counted ? Integer.parseInt(words[++i]) : 1, step));
    }
    return steps;
  }

  private Optional<String> play(String move) {
    String letter = move.split(" ", -1)[0];
    List<Point> cells = pieces.remove(letter);
    List<Point> steps = stepsOf(move);
    if (cells == null || steps.isEmpty()) {
      return Optional.of("is not a piece's letter followed by directions");
    }
    if (puzzle.byStep() && steps.size() > 1) {
      return Optional.of("is more than one step");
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
