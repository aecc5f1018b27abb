package org.soleproof.family.moves.sequential;

import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import org.soleproof.document.Mapping;
import org.soleproof.document.Place;
import org.soleproof.family.Puzzle;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.NamedSpace;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Numbers;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A puzzle like Kugellager or the Chinese Rings. */
public final class SequentialPuzzle extends MovePuzzle {
  public static final int MOST_PIECES = SequentialReader.MOST_PIECES;

  private final Sequential table;
  private final Place place;

  SequentialPuzzle(Sequential table, Place place) {
    super(place);
    this.table = table;
    this.place = place;
  }

  static Puzzle read(Mapping design) {
    return new SequentialPuzzle(
        SequentialReader.read(design), new Place(design.place().source(), Place.NO_LINE));
  }

  @Override
  public OptionalInt pieceCount() {
    return OptionalInt.of(pieces());
  }

  public int pieces() {
    return table.pieces();
  }

  /** The same rules for another number of pieces, which must all start and end alike. */
  public SequentialPuzzle withPieces(int pieces) {
    if (pieces == pieces()) {
      return this;
    }
    if (Set.copyOf(table.start()).size() > 1 || Set.copyOf(table.goal()).size() > 1) {
      throw place.error(
          "the pieces have starts or goals of their own, so their number cannot be changed");
    }
    return new SequentialPuzzle(
        new Sequential(
            table.steps(),
            nCopies(pieces, table.start().get(0)),
            nCopies(pieces, table.goal().get(0)),
            table.slider(),
            table.release()),
        place);
  }

  /** The count with the slider's moves and the release, if the design declares either. */
  @Override
  public OptionalLong fullCount(long pieceMoves) {
    return table.slider() || table.release()
        ? OptionalLong.of((pieceMoves + (table.release() ? 1 : 0)) * (table.slider() ? 2 : 1))
        : OptionalLong.empty();
  }

  @Override
  public String length(long moves) {
    String extra =
        table.slider()
            ? "the slider's moves" + (table.release() ? " and the release" : "")
            : "the release";
    return super.length(moves)
        + fullCount(moves).stream()
            .mapToObj(full -> " (" + Numbers.grouped(full) + " with " + extra + ")")
            .collect(joining());
  }

  @Override
  public NamedSpace newSpace() {
    var space = new SequentialSpace(table);
    return new NamedSpace(space, space::tell);
  }

  @Override
  public String convention(Symmetry symmetry) {
    return "A move takes one piece one step. Only the shortest solutions count.";
  }

  @Override
  public Witness read(Solution view) {
    return SequentialSolution.read(table, view);
  }

  @Override
  public Scene scene(Witness solution) {
    Map<String, Drawing> pieces = new LinkedHashMap<>();
    for (int piece = 1; piece <= pieces(); piece++) {
      pieces.put(
          String.valueOf(piece),
          SequentialDrawing.piece(new Drawing(), piece, table.start().get(piece - 1)));
    }
    return new Scene(SequentialDrawing.board(new Drawing(), table), pieces, Set.of());
  }

  @Override
  public List<String> rules() {
    return SequentialDrawing.rules(table);
  }

  @Override
  public Drawing drawPuzzle() {
    return SequentialDrawing.at(table, table.start());
  }

  @Override
  protected MovePuzzle startingAt(long[] state) {
    return new SequentialPuzzle(
        new Sequential(
            table.steps(),
            new SequentialSpace(table).positionsIn(state),
            table.goal(),
            table.slider(),
            table.release()),
        place);
  }

  @Override
  public List<String> startRows() {
    return new SequentialSolution(table, List.of(), table.start()).view().grid();
  }
}
