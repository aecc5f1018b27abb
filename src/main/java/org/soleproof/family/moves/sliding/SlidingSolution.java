package org.soleproof.family.moves.sliding;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.soleproof.family.MalformedSolution;
import org.soleproof.family.moves.MoveList;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Move;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/**
 * A sequence of moves, with where it leaves the pieces.
 *
 * @param end by letter, each piece's cells in reading order
 */
record SlidingSolution(Sliding puzzle, List<SlidingMove> slides, SortedMap<String, List<Point>> end)
    implements Witness {
  static Witness read(Sliding puzzle, Solution view) {
    List<SlidingMove> slides = new ArrayList<>();
    for (String text : MoveList.of(view)) {
      Optional<SlidingMove> move = SlidingMove.read(text);
      if (move.isEmpty()) {
        return new MalformedSolution(
            view, MoveList.fault(slides.size(), text, SlidingRules.NO_MOVE));
      }
      slides.add(move.get());
    }
    SortedMap<String, List<Point>> end = new TreeMap<>();
    for (int y = 0; y < view.grid().size(); y++) {
      String[] row = view.grid().get(y).split(" ", -1);
      for (int x = 0; x < row.length; x++) {
        end.computeIfAbsent(row[x], unused -> new ArrayList<>()).add(new Point(x, y, 0));
      }
    }
    end.remove(".");
    // A grid of another size shows no position.
    return new SlidingSolution(
        puzzle, slides, puzzle.rows(end).equals(view.grid()) ? end : new TreeMap<>());
  }

  @Override
  public Optional<String> violation() {
    return SlidingRules.violation(this);
  }

  @Override
  public Solution view() {
    return MoveList.with(
        new Solution(puzzle.rows(end), Map.of(), Map.of()),
        slides.stream().map(SlidingMove::text).toList());
  }

  @Override
  public List<Move> moves() {
    return MoveList.lazily(slides.size(), index -> slides.get(index).shown());
  }

  @Override
  public Drawing draw() {
    return draw(List.of());
  }

  private Drawing draw(List<Move> rival) {
    Drawing drawing = SlidingDrawing.trays(puzzle, List.of("end"), List.of(end));
    SlidingDrawing.label(drawing, puzzle, "start", puzzle.start());
    SlidingDrawing.label(drawing, puzzle, "end", end);
    drawing.key(MoveList.lines(MoveList.texts(moves()), MoveList.texts(rival)));
    return drawing;
  }

  @Override
  public Drawing drawBeside(Witness rival) {
    return draw(rival.moves());
  }
}
