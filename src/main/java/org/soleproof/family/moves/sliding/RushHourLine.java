package org.soleproof.family.moves.sliding;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.document.TextGrid;
import org.soleproof.family.DesignFile;
import org.soleproof.family.Puzzle;
import org.soleproof.format.Export;
import org.soleproof.format.Format;
import org.soleproof.format.Passage;
import org.soleproof.geometry.Point;
import org.soleproof.result.BadInputException;

/**
 * Rush Hour in a line of 36 characters, as in Michael Fogleman's database, where a number may stand
 * on either side. The car A must reach the right edge.
 */
public final class RushHourLine implements Format {
  private static final int SIDE = 6;
  private static final int LONGEST_LINE = 80;
  private static final String RED_CAR = "A";

  /** Lines of a somewhat wrong length are taken too, so as to say what is wrong with them. */
  private static final Pattern LINE =
      Pattern.compile("(?:\\d{1,9}[\\s,;]{1,9})?([A-Zox.]{32,40})(?:[\\s,;]{1,9}\\d{1,12})?");

  @Override
  public String name() {
    return "rush-hour";
  }

  @Override
  public Extent extent() {
    return Extent.LINE;
  }

  /** A sudoku has no letter twice in a row, and a jigsaw's layout has no empty cell. */
  @Override
  public boolean recognises(Passage passage) {
    if (passage.game().isPresent() || passage.text().length() > LONGEST_LINE) {
      return false;
    }
    Matcher line = LINE.matcher(TextGrid.asTyped(passage.text()));
    String cells = line.matches() ? line.group(1) : "";
    return (cells.contains(".") || cells.contains("o"))
        && IntStream.range(1, cells.length())
            .anyMatch(
                i ->
                    i % SIDE > 0
                        && Character.isUpperCase(cells.charAt(i))
                        && cells.charAt(i) == cells.charAt(i - 1));
  }

  @Override
  public DesignFile read(Passage passage) {
    Place place = passage.place();
    String cells = LINE.matcher(TextGrid.asTyped(passage.text())).replaceFirst("$1");
    if (cells.length() != SIDE * SIDE) {
      throw place.error("a Rush Hour line has 36 characters, but this has " + cells.length());
    }
    NavigableMap<String, List<Point>> cars = new TreeMap<>();
    for (int i = 0; i < cells.length(); i++) {
      cars.computeIfAbsent(cells.substring(i, i + 1), letter -> new ArrayList<>())
          .add(new Point(i % SIDE, i / SIDE, 0));
    }
    Set<Point> walls = Set.copyOf(cars.getOrDefault("x", List.of()));
    cars.keySet().removeAll(List.of(".", "o", "x"));
    cars.forEach(
        (letter, car) -> {
          if (!liesAlong(car, 0) && !liesAlong(car, 1)) {
            throw place.error(
                "the car " + letter + " is not one straight row of two or more cells");
          }
        });
    List<Point> red = cars.getOrDefault(RED_CAR, List.of());
    if (!liesAlong(red, 0)) {
      throw place.error(
          "there is no car A that lies across, and so none that could reach the right edge");
    }
    return DesignFile.of(
        "sliding",
        new SlidingPuzzle(
            new Sliding(SIDE, SIDE, walls, cars, exit(red), List.of(), false, true), place));
  }

  private static boolean liesAlong(List<Point> car, int axis) {
    return car.size() > 1
        && IntStream.range(0, car.size())
            .allMatch(i -> car.get(i).equals(car.get(0).plus(Point.along(axis, i))));
  }

  private static NavigableMap<String, List<Point>> exit(List<Point> red) {
    Point way = Point.along(0, SIDE - red.size() - red.get(0).x());
    return new TreeMap<>(Map.of(RED_CAR, red.stream().map(way::plus).toList()));
  }

  @Override
  public boolean writes(Puzzle puzzle) {
    return puzzle.as(SlidingPuzzle.class).filter(own -> own.tray().lengthwise()).isPresent();
  }

  @Override
  public String write(Export export) {
    SlidingPuzzle puzzle = export.require(SlidingPuzzle.class);
    Sliding tray = puzzle.tray();
    List<Point> red = tray.start().getOrDefault(RED_CAR, List.of());
    if (tray.width() != SIDE
        || tray.height() != SIDE
        || tray.byStep()
        || !tray.alike().isEmpty()
        || !liesAlong(red, 0)
        || !tray.goal().equals(exit(red))
        || !tray.start().entrySet().stream()
            .allMatch(
                car ->
                    car.getKey().matches("[A-Z]")
                        && (liesAlong(car.getValue(), 0) || liesAlong(car.getValue(), 1)))) {
      throw new BadInputException(
          "a Rush Hour line holds only a 6x6 tray of straight cars in capitals, where A must reach the right edge; write this puzzle as design");
    }
    return String.join("", puzzle.startRows()).replace(" ", "").replace('#', 'x') + "\n";
  }
}
