package org.soleproof.family.moves.sliding;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.document.Mapping;
import org.soleproof.document.Place;
import org.soleproof.document.YamlText;
import org.soleproof.family.Cuttable;
import org.soleproof.family.Puzzle;
import org.soleproof.family.Writable;
import org.soleproof.family.moves.MovePuzzle;
import org.soleproof.family.moves.NamedSpace;
import org.soleproof.family.moves.group.GroupArgument;
import org.soleproof.geometry.Lattice;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Polygon;
import org.soleproof.proof.Witness;
import org.soleproof.result.Solution;
import org.soleproof.result.Symmetry;

/** A puzzle like Dad's Puzzle or Klotski. */
public final class SlidingPuzzle extends MovePuzzle implements Writable, Cuttable {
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
    return new SlidingPuzzle(tray.with(tray.start(), byStep), place);
  }

  @Override
  public NamedSpace newSpace() {
    var space = new SlidingSpace(tray);
    return new NamedSpace(space, space::tell);
  }

  @Override
  public String convention(Symmetry symmetry) {
    return (tray.byStep()
            ? "A move takes one piece one step."
            : tray.lengthwise()
                ? "A move is one straight slide of one piece."
                : "A move takes one piece any distance, round corners too.")
        + " Equal pieces that the goal does not name are interchangeable."
        + " Only the shortest solutions count.";
  }

  @Override
  public Witness read(Solution view) {
    return SlidingSolution.read(tray, view);
  }

  @Override
  public Scene scene(Witness solution) {
    Map<String, Drawing> pieces = new LinkedHashMap<>();
    tray.start()
        .forEach(
            (letter, cells) ->
                pieces.put(letter, SlidingDrawing.piece(new Drawing(), tray, letter, cells, 0)));
    return new Scene(SlidingDrawing.tray(new Drawing(), tray, 0), pieces, Set.of());
  }

  @Override
  public List<String> rules() {
    List<String> rules = new ArrayList<>();
    rules.add(
        "Slide the pieces, without turning or lifting them, until those of the goal lie as shown.");
    if (tray.lengthwise()) {
      rules.add("A piece slides only along its length.");
    }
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
  protected MovePuzzle startingAt(long[] state) {
    return new SlidingPuzzle(
        tray.with(new SlidingSpace(tray).piecesIn(state), tray.byStep()), place);
  }

  @Override
  public List<String> startRows() {
    return picture(tray.start());
  }

  private List<String> picture(Map<String, List<Point>> pieces) {
    Map<String, List<Point>> all = new HashMap<>(pieces);
    all.put("#", List.copyOf(tray.walls()));
    return tray.rows(all);
  }

  Sliding tray() {
    return tray;
  }

  @Override
  public String writeKeys() {
    return YamlText.block("start", startRows())
        + YamlText.block("goal", picture(tray.goal()))
        + (tray.alike().isEmpty()
            ? ""
            : tray.alike().stream()
                .map(set -> YamlText.scalar(String.join("", new TreeSet<>(set))))
                .collect(Collectors.joining(", ", "alike: [", "]\n")))
        + (tray.byStep() ? "count-by: " + SlidingReader.BY_STEP + "\n" : "")
        + (tray.lengthwise() ? "slide: " + SlidingReader.LENGTHWISE + "\n" : "");
  }

  @Override
  protected Optional<GroupArgument> argument() {
    if (!tray.isOfNumberedTiles() || !tray.hasOneGap()) {
      return Optional.empty();
    }
    Map<Point, Integer> floor = new LinkedHashMap<>();
    floor().forEach(cell -> floor.put(cell, floor.size()));
    int[][] adjacency =
        floor.keySet().stream()
            .map(
                cell ->
                    Lattice.SQUARE.neighboursOf(cell).stream()
                        .map(floor::get)
                        .filter(Objects::nonNull)
                        .mapToInt(Integer::intValue)
                        .toArray())
            .toArray(int[][]::new);
    Map<Integer, Integer> goals = new HashMap<>();
    tray.start()
        .forEach(
            (letter, cells) ->
                goals.put(
                    floor.get(cells.get(0)),
                    floor.get(requireNonNull(tray.goal().get(letter)).get(0))));
    return GroupArgument.ofGap(adjacency, goals);
  }

  @Override
  public List<Cutout> cutouts() {
    return tray.start().entrySet().stream()
        .map(
            piece ->
                new Cutout(
                    piece.getKey(),
                    SlidingDrawing.outline(piece.getValue(), 0),
                    1,
                    SlidingDrawing.piece(new Drawing(), tray, piece.getKey(), piece.getValue(), 0)))
        .toList();
  }

  @Override
  public List<Polygon> opening() {
    return SlidingDrawing.outline(floor(), 0);
  }

  @Override
  public List<String> lossesWhenMade() {
    return tray.lengthwise()
        ? List.of("the pieces alone do not enforce 'slide: lengthwise'; tell the player")
        : List.of();
  }

  private List<Point> floor() {
    return IntStream.range(0, tray.width() * tray.height())
        .mapToObj(cell -> new Point(cell % tray.width(), cell / tray.width(), 0))
        .filter(cell -> !tray.walls().contains(cell))
        .toList();
  }
}
