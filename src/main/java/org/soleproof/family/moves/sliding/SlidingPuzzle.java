package org.soleproof.family.moves.sliding;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import org.soleproof.document.Mapping;
import org.soleproof.document.Place;
import org.soleproof.family.Puzzle;
import org.soleproof.family.moves.MoveList;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.NamedSpace;
import org.soleproof.family.moves.Scene;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Picture;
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
  public Optional<String> violation(Solution solution) {
    return SlidingRules.violation(tray, solution);
  }

  @Override
  public Picture draw(Solution solution, Optional<Solution> rival) {
    return new Picture(
        List.of(panel("start", tray.rows(tray.start())), panel("end", solution.grid())),
        MoveList.lines(MoveList.of(solution), rival.map(MoveList::of)));
  }

  private Picture.Panel panel(String title, List<String> rows) {
    List<List<Picture.Tile>> tiles = new ArrayList<>();
    for (String row : rows) {
      List<Picture.Tile> line = new ArrayList<>();
      for (String token : row.split(" ", -1)) {
        boolean wall = tray.walls().contains(new Point(line.size(), tiles.size(), 0));
        int shade =
            tray.start().containsKey(token)
                ? tray.start().headMap(token).size() % Picture.Tile.SHADES
                : Picture.Tile.UNSHADED;
        line.add(new Picture.Tile(wall ? "#" : token, shade, false));
      }
      tiles.add(line);
    }
    return new Picture.Panel(title, tiles);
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
  public Scene.Shift shift(String move) {
    return new Scene.Shift(move.substring(0, 1), SlidingRules.stepsOf(move));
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

  @Override
  public Drawing drawSolution(Solution solution) {
    Map<String, List<Point>> end = new TreeMap<>(tray.start());
    for (String move : MoveList.of(solution)) {
      Scene.Shift shift = shift(move);
      Point way = shift.steps().stream().reduce(Point::plus).orElseThrow();
      end.computeIfPresent(
          shift.piece(), (letter, cells) -> cells.stream().map(way::plus).toList());
    }
    return SlidingDrawing.trays(tray, List.of("end"), List.of(end));
  }
}
