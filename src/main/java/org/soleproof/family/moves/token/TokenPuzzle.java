package org.soleproof.family.moves.token;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.soleproof.document.Place;
import org.soleproof.family.moves.MoveList;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.NamedSpace;
import org.soleproof.family.moves.group.GroupArgument;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A design of any {@link TokenKind}, from one start. */
final class TokenPuzzle extends MovePuzzle {
  private final TokenKind kind;
  private final Map<String, String> start;
  private final Place place;

  TokenPuzzle(TokenKind kind, Map<String, String> start, Place place) {
    super(Place.of(place.source()));
    this.kind = kind;
    this.start = start;
    this.place = place;
  }

  TokenKind kind() {
    return kind;
  }

  Map<String, String> start() {
    return start;
  }

  @Override
  protected NamedSpace newSpace() {
    TokenSpace space = kind.space(start);
    return new NamedSpace(
        space,
        way -> {
          List<String> moves = new ArrayList<>();
          int[] now = space.unpack(way.next());
          while (way.hasNext()) {
            int[] next = space.unpack(way.next());
            moves.add(space.name(now, next));
            now = next;
          }
          return new TokenSolution(this, moves, kind.rows(space.position(now)));
        });
  }

  @Override
  protected MovePuzzle startingAt(long[] state) {
    TokenSpace space = kind.space(start);
    return new TokenPuzzle(kind, space.position(space.unpack(state)), place);
  }

  @Override
  public List<String> startRows() {
    return kind.rows(start);
  }

  @Override
  public Optional<String> obstacle() {
    return kind.obstacle(start).or(super::obstacle);
  }

  @Override
  protected Optional<GroupArgument> argument() {
    return kind.argument(start);
  }

  @Override
  public OptionalInt score(Witness solution) {
    return kind.most().stream()
        .mapToInt(
            face ->
                Collections.frequency(
                    ((TokenSolution) solution).replayed().position().values(), face))
        .findFirst();
  }

  @Override
  public String convention(Symmetry symmetry) {
    return kind.rules().get(0) + " Only the shortest solutions count.";
  }

  @Override
  public Witness read(Solution view) {
    return new TokenSolution(this, MoveList.of(view), view.grid());
  }

  @Override
  public List<String> rules() {
    // The first is in the convention.
    return kind.rules().subList(1, kind.rules().size());
  }

  @Override
  public Drawing drawPuzzle() {
    return new TokenDrawing(this).beside("goal", kind.goal());
  }

  @Override
  public Scene scene(Witness solution) {
    return new TokenDrawing(this).scene(((TokenSolution) solution).replayed().used());
  }
}
