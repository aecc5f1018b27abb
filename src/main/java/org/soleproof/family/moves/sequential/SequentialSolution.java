package org.soleproof.family.moves.sequential;

import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.MalformedSolution;
import org.soleproof.family.moves.MoveList;
import org.soleproof.geometry.Vector;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Move;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;

/**
 * A sequence of moves, with where it leaves the pieces.
 *
 * @param steps for each move, the number of its piece; negative if that goes back
 */
record SequentialSolution(Sequential puzzle, List<Integer> steps, List<Integer> end)
    implements Witness {
  static Witness read(Sequential puzzle, Solution view) {
    Map<String, Integer> known = new HashMap<>();
    for (int piece = 1; piece <= puzzle.pieces(); piece++) {
      known.put(text(piece), piece);
      known.put(text(-piece), -piece);
    }
    List<String> moves = MoveList.of(view);
    int[] steps = new int[moves.size()];
    for (int i = 0; i < steps.length; i++) {
      Integer step = known.get(moves.get(i));
      if (step == null) {
        return new MalformedSolution(
            view, MoveList.fault(i, moves.get(i), "is not a piece's number followed by + or -"));
      }
      steps[i] = step;
    }
    String[] end = String.join("\n", view.grid()).split(" ", -1);
    return new SequentialSolution(
        puzzle,
        IntStream.of(steps).boxed().toList(),
        Stream.of(end).allMatch(position -> position.matches("[1-9]\\d?"))
            ? Stream.of(end).map(Integer::valueOf).toList()
            : List.of());
  }

  static String text(int step) {
    return Math.abs(step) + (step > 0 ? "+" : "-");
  }

  private static String row(List<Integer> positions) {
    return positions.stream().map(String::valueOf).collect(joining(" "));
  }

  @Override
  public Optional<String> violation() {
    return SequentialRules.violation(this);
  }

  @Override
  public Solution view() {
    return MoveList.with(
        new Solution(List.of(row(end)), Map.of(), Map.of()), MoveList.texts(moves()));
  }

  @Override
  public List<Move> moves() {
    // Millions of moves share these few.
    List<Move> possible =
        IntStream.rangeClosed(-puzzle.pieces(), puzzle.pieces())
            .mapToObj(
                step ->
                    new Move(
                        text(step),
                        List.of(String.valueOf(Math.abs(step))),
                        List.of(new Vector(0, Integer.signum(step), 0)),
                        false))
            .toList();
    return MoveList.lazily(steps.size(), index -> possible.get(puzzle.pieces() + steps.get(index)));
  }

  @Override
  public Drawing draw() {
    return draw(List.of());
  }

  private Drawing draw(List<Move> rival) {
    Drawing drawing = SequentialDrawing.at(puzzle, end);
    drawing.key(
        List.of(
            " From "
                + row(puzzle.start())
                + " to "
                + row(end)
                + ". 1+ takes piece 1 to the next position, and 1- back."));
    drawing.key(MoveList.lines(MoveList.texts(moves()), MoveList.texts(rival)));
    return drawing;
  }

  @Override
  public Drawing drawBeside(Witness rival) {
    return draw(rival.moves());
  }
}
