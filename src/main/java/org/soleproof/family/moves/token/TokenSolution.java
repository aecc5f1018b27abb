package org.soleproof.family.moves.token;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.soleproof.family.moves.MoveList;
import org.soleproof.geometry.Vector;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Move;
import org.soleproof.proof.Witness;
import org.soleproof.result.BadInputException;
import org.soleproof.result.Solution;

/** A sequence of moves, with the rows of the position in which it is said to end. */
record TokenSolution(TokenPuzzle puzzle, List<String> texts, List<String> end) implements Witness {
  private TokenReplay begin() {
    return new TokenReplay(puzzle.kind().replay(), puzzle.start());
  }

  TokenReplay replayed() {
    TokenReplay replay = begin();
    for (String text : texts) {
      if (replay.play(text).isEmpty()) {
        throw new BadInputException("the move " + text + " cannot be made");
      }
    }
    return replay;
  }

  @Override
  public Optional<String> violation() {
    TokenReplay replay = begin();
    for (int i = 0; i < texts.size(); i++) {
      if (replay.play(texts.get(i)).isEmpty()) {
        return Optional.of(MoveList.fault(i, texts.get(i), "cannot be made"));
      }
    }
    if (!replay.isSolved()) {
      return Optional.of("the moves do not end at the goal");
    }
    return puzzle.kind().rows(replay.position()).equals(end)
        ? Optional.empty()
        : Optional.of("the moves do not end in the position that is shown");
  }

  @Override
  public Solution view() {
    return MoveList.with(new Solution(end, Map.of(), Map.of()), texts);
  }

  /**
   * A token is labelled by the place where it began, and by its face. One that turns makes way for
   * another.
   */
  @Override
  public List<Move> moves() {
    TokenKind kind = puzzle.kind();
    TokenReplay replay = begin();
    Map<String, String> labels = new HashMap<>();
    puzzle.start().forEach((place, face) -> labels.put(place, TokenDrawing.label(place, face)));
    List<Move> moves = new ArrayList<>();
    for (String text : texts) {
      TokenRules.Change change = replay.play(text).orElseThrow();
      List<Move> parts = new ArrayList<>();
      Map<String, String> after = new HashMap<>();
      change
          .carried()
          .forEach(
              (from, to) -> {
                String label = requireNonNull(labels.remove(from));
                after.put(to, label);
                parts.add(
                    part(
                        label,
                        new Vector(
                            kind.centre(to).x() - kind.centre(from).x(),
                            kind.centre(to).y() - kind.centre(from).y(),
                            0)));
              });
      change
          .turned()
          .forEach(
              (place, face) -> {
                after.put(place, TokenDrawing.label(place, face));
                parts.add(part(requireNonNull(labels.get(place)), new Vector(0, 0, 1)));
                parts.add(part(TokenDrawing.label(place, face), new Vector(0, 0, -1)));
              });
      labels.putAll(after);
      parts.sort(Comparator.comparing(part -> part.pieces().get(0)));
      moves.add(
          new Move(
              text,
              parts.get(0).pieces(),
              parts.get(0).way(),
              false,
              parts.subList(1, parts.size())));
    }
    return moves;
  }

  private static Move part(String label, Vector way) {
    return new Move("", List.of(label), List.of(way), false);
  }

  @Override
  public Drawing draw() {
    return draw(List.of());
  }

  private Drawing draw(List<String> rival) {
    Drawing drawing = new TokenDrawing(puzzle).beside("end", replayed().position());
    drawing.key(MoveList.lines(texts, rival));
    puzzle
        .kind()
        .most()
        .ifPresent(
            face ->
                drawing.key(
                    List.of(
                        "It ends with "
                            + puzzle.score(this).orElseThrow()
                            + " "
                            + face
                            + ", and no moves lead to more.")));
    return drawing;
  }

  @Override
  public Drawing drawBeside(Witness rival) {
    return draw(MoveList.of(rival.view()));
  }
}
