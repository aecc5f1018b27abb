package org.soleproof.family.moves.sliding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.document.Place;
import org.soleproof.family.Puzzle;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.NamedSpace;
import org.soleproof.picture.Drawing;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A puzzle like Dad's Puzzle or Klotski. */
public final class SlidingPuzzle extends MovePuzzle {
  private final Sliding tray;
  private final Place place;

  SlidingPuzzle(Sliding tray, Place place) {
    super(place);
    this.tray = tray;
    this.place = place;
  }

  static Puzzle read(Mapping design, Consumer<String> warnings) {
    return new SlidingPuzzle(
        SlidingReader.read(design, warnings), new Place(design.place().source(), Place.NO_LINE));
  }

  /** The same puzzle, where a move is one step, or else any way that one piece can go. */
  public SlidingPuzzle counted(boolean byStep) {
    return new SlidingPuzzle(
        new Sliding(
            tray.width(),
            tray.height(),
            tray.walls(),
            tray.start(),
            tray.goal(),
            tray.alike(),
            byStep),
        place);
  }

  @Override
  public NamedSpace newSpace() {
    return new SlidingSpace(tray);
  }

  @Override
  public String convention(Symmetry symmetry) {
    return (tray.byStep()
            ? "A move takes one piece one step."
            : "A move takes one piece any distance, round corners too.")
        + " Equal pieces that the goal does not name are interchangeable."
        + " Only the shortest solutions count.";
  }

  @Override
  public Witness read(Solution view) {
    return SlidingSolution.read(tray, view);
  }

  @Override
  public Scene scene() {
    Map<String, Drawing> pieces = new LinkedHashMap<>();
    tray.start()
        .forEach(
            (letter, cells) ->
                pieces.put(letter, SlidingDrawing.piece(new Drawing(), tray, letter, cells, 0)));
    return new Scene(SlidingDrawing.tray(new Drawing(), tray, 0), pieces);
  }

  @Override
  public List<String> rules() {
    List<String> rules = new ArrayList<>();
    rules.add(
        "Slide the pieces, without turning or lifting them, until those of the goal lie as shown.");
    tray.alike()
        .forEach(
            set ->
                rules.add(
                    String.join(" and ", new TreeSet<>(set)) + " may stand in for each other."));
    return rules;
  }

  @Override
  public Drawing drawPuzzle() {
    return SlidingDrawing.trays(tray, List.of("start", "goal"), List.of(tray.start(), tray.goal()));
  }
}
