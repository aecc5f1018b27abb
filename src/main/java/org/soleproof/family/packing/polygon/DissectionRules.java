package org.soleproof.family.packing.polygon;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.geometry.Point;

/**
 * The rule checker for polygons. It works on their outlines in whole numbers, and knows nothing of
 * shards.
 */
final class DissectionRules {
  private DissectionRules() {}

  private static List<Point> sides(List<Point> loop) {
    return IntStream.range(0, loop.size())
        .mapToObj(i -> loop.get((i + 1) % loop.size()).minus(loop.get(i)))
        .toList();
  }

  /** Both run clockwise, so a mirror image has the mirrored sides backwards. */
  static boolean areCongruent(List<Point> one, List<Point> other, boolean flip) {
    List<Point> wanted = sides(one);
    List<Point> twice = Stream.concat(wanted.stream(), wanted.stream()).toList();
    List<Point> sides = sides(other);
    for (int attempt = 1; attempt <= (flip ? 8 : 4) && one.size() == other.size(); attempt++) {
      if (Collections.indexOfSubList(twice, sides) >= 0) {
        return true;
      }
      sides =
          sides.stream()
              .map(side -> new Point(side.y(), -side.x(), 0))
              .collect(Collectors.toCollection(ArrayList::new));
      if (attempt == 4) {
        sides.replaceAll(side -> new Point(side.x(), -side.y(), 0));
        Collections.reverse(sides);
      }
    }
    return false;
  }

  /**
   * The pieces cover each point as often as the board does just if their outlines add up to the
   * board's.
   */
  static Optional<String> violation(List<List<Point>> board, List<List<Point>> pieces) {
    Map<List<Point>, Integer> balance = new LinkedHashMap<>();
    board.forEach(loop -> trace(loop, -1, balance));
    pieces.forEach(loop -> trace(loop, 1, balance));
    return balance.entrySet().stream()
        .filter(step -> step.getValue() != 0)
        .map(step -> step.getKey().get(0))
        .findFirst()
        .map(at -> "there is a gap or an overlap at (" + at.x() + "," + at.y() + ")");
  }

  private static void trace(List<Point> loop, int weight, Map<List<Point>, Integer> balance) {
    Point at = loop.get(0);
    for (Point side : sides(loop)) {
      int steps = BigInteger.valueOf(side.x()).gcd(BigInteger.valueOf(side.y())).intValue();
      for (int step = 0; step < steps; step++) {
        Point next = at.plus(side.map(length -> length / steps));
        balance.merge(List.of(at, next), weight, Integer::sum);
        balance.merge(List.of(next, at), -weight, Integer::sum);
        at = next;
      }
    }
  }
}
