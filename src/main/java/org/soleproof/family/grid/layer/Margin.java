package org.soleproof.family.grid.layer;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Isometry;
import org.soleproof.geometry.Site;

/**
 * The numbers outside one row or column. The last stands next to the board.
 *
 * @param first the line's first cell
 * @param way right for a row, and down for a column
 */
public record Margin(Site first, Bearing way, int length) {
  /** The columns' and then the rows'. */
  public static List<Margin> all(Board board) {
    return Stream.concat(
            IntStream.range(0, board.width())
                .mapToObj(x -> new Margin(Site.cell(x, 0), Bearing.DOWN, board.height())),
            IntStream.range(0, board.height())
                .mapToObj(y -> new Margin(Site.cell(0, y), Bearing.RIGHT, board.width())))
        .toList();
  }

  public String name() {
    return way.isUpright() ? "column " + (first.x() / 2 + 1) : "row " + (first.y() / 2 + 1);
  }

  public List<Site> cells() {
    return Stream.iterate(first, way::next).limit(length).toList();
  }

  /** Where its numbers can stand, from the board outwards. */
  public List<Site> slots() {
    return Stream.iterate(first, way.opposite()::next).skip(1).limit((length + 1) / 2).toList();
  }

  /** Its numbers in reading order, but for any 0. */
  public List<Integer> numbers(Map<Site, Integer> values) {
    List<Integer> numbers = new ArrayList<>();
    for (Site slot : slots()) {
      if (values.getOrDefault(slot, 0) != 0) {
        numbers.add(0, values.get(slot));
      }
    }
    return numbers;
  }

  /** Sets its numbers, which must not be more than its slots. */
  public void put(List<Integer> numbers, Map<Site, Integer> values) {
    List<Site> slots = slots();
    for (int i = 0; i < numbers.size(); i++) {
      values.put(slots.get(i), numbers.get(numbers.size() - 1 - i));
    }
  }

  /** Sets its numbers on the line that a motion takes this one to. */
  void putMoved(List<Integer> numbers, Isometry motion, Map<Site, Integer> values) {
    Bearing moved = way.moved(motion);
    List<Integer> order = new ArrayList<>(numbers);
    if (moved == Bearing.UP || moved == Bearing.LEFT) {
      Collections.reverse(order);
      new Margin(motion.apply(cells().get(length - 1)), moved.opposite(), length)
          .put(order, values);
    } else {
      new Margin(motion.apply(first), moved, length).put(order, values);
    }
  }
}
