package org.soleproof.family.latin.clue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.latin.grid.Cells;
import org.soleproof.family.latin.grid.LatinGrid;
import org.soleproof.model.Ints;
import org.soleproof.stop.Deadline;

/**
 * Draws and lengthens lines of any kind. A line never crosses itself, or turns by more than 90°.
 */
public final class LinePaths {
  private static final int SHORTEST = 3;
  private static final int LONGEST = 6;

  /** So many paths from one cell are carried on to the next length. */
  private static final int PATHS_KEPT = 30;

  /** A line that is true of so many random fillings is taken to say nothing. */
  private static final int DECOYS = 12;

  private LinePaths() {}

  /** The cells that a line is drawn through. */
  public static Ints of(LatinClue line) {
    return line.kind().secondGroup().isEmpty()
        ? line.cells()
        : Ints.of(IntStream.concat(line.others().stream(), line.cells().stream()).toArray());
  }

  /** Whether two paths share a cell, or cross at a corner. */
  static boolean meet(Ints one, Ints other, Cells cells) {
    return one.stream().anyMatch(other.sorted()::sortedContains)
        || IntStream.range(1, one.size())
            .anyMatch(i -> crosses(one.get(i - 1), one.get(i), other, cells));
  }

  private static boolean crosses(int from, int to, Ints path, Cells cells) {
    int width = cells.width();
    int beside = from - from % width + to % width;
    int beyond = to - to % width + from % width;
    return beside != from
        && beyond != from
        && IntStream.range(1, path.size())
            .anyMatch(
                i ->
                    Math.min(path.get(i - 1), path.get(i)) == Math.min(beside, beyond)
                        && Math.max(path.get(i - 1), path.get(i)) == Math.max(beside, beyond));
  }

  /** The cells of the grid that a path can go on to. */
  private static IntStream onward(Ints path, Cells cells) {
    int width = cells.width();
    int last = path.get(path.size() - 1);
    int before = path.get(Math.max(0, path.size() - 2));
    return IntStream.range(0, last < cells.area() ? 9 : 0)
        .filter(
            i ->
                (i / 3 - 1) * (last / width - before / width)
                        + (i % 3 - 1) * (last % width - before % width)
                    >= 0)
        .map(i -> cells.step(last, i / 3 - 1, i % 3 - 1))
        .filter(
            next ->
                next != Cells.OUTSIDE
                    && path.stream().noneMatch(cell -> cell == next)
                    && !crosses(last, next, path, cells));
  }

  /** The line with one more cell, at any end that is not its second group. It need not be true. */
  public static Stream<LatinClue> lengthened(LatinClue line, Cells cells) {
    Stream<Ints> longer = onward(of(line), cells).mapToObj(line.cells()::plus);
    Ints back = Cells.reversed(line.cells());
    return (line.kind().secondGroup().isPresent()
            ? longer
            : Stream.concat(
                longer, onward(back, cells).mapToObj(cell -> Cells.reversed(back.plus(cell)))))
        .map(line::withCells);
  }

  /** True lines from every cell that has one, the longer first. They may meet each other. */
  static Stream<LatinClue> proposals(LatinClue requested, FilledSquare square, Random random) {
    LatinGrid grid = square.grid();
    List<FilledSquare> decoys =
        Stream.generate(
                () ->
                    new FilledSquare(
                        grid,
                        square.symbols().map(symbol -> random.nextInt(grid.symbols().count()))))
            .limit(DECOYS)
            .toList();
    Predicate<LatinClue> telling =
        line -> line.holds(square) && !decoys.stream().allMatch(line::holds);
    List<LatinClue> lines = new ArrayList<>();
    for (int start = 0; start < grid.area(); start++) {
      Deadline.checkpoint();
      List<Ints> paths = List.of(Ints.of(start));
      for (int length = 2, wanted = random.nextInt(SHORTEST, LONGEST + 1);
          length <= wanted;
          length++) {
        List<Ints> longer =
            paths.stream()
                .flatMap(path -> onward(path, grid.cells()).mapToObj(path::plus))
                .collect(Collectors.toCollection(ArrayList::new));
        Collections.shuffle(longer, random);
        List<Ints> good =
            longer.stream().filter(path -> telling.test(along(requested, path))).toList();
        if (length >= SHORTEST && !good.isEmpty()) {
          lines.add(along(requested, good.get(0)));
        }
        paths = Stream.concat(good.stream(), longer.stream()).distinct().limit(PATHS_KEPT).toList();
      }
    }
    Collections.shuffle(lines, random);
    return lines.stream().sorted(Comparator.comparingInt(line -> -line.cells().size()));
  }

  private static LatinClue along(LatinClue line, Ints path) {
    return line.kind().secondGroup().isEmpty()
        ? line.withCells(path)
        : line.withOthers(Ints.of(path.get(0))).withCells(Ints.of(path.stream().skip(1).toArray()));
  }
}
