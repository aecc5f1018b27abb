package org.soleproof.family.moves.token;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.soleproof.document.Node;
import org.soleproof.document.Scalar;
import org.soleproof.document.Words;
import org.soleproof.family.moves.group.GroupArgument;

/** Permutations of the numbers from 1, written as cycles such as {@code (1 2)(3 4 5)}. */
final class Cycles {
  private static final Pattern CYCLE = Pattern.compile("\\G\\s*+\\(([^()]*+)\\)");

  private Cycles() {}

  /** Where each number that is named goes. */
  static Map<Integer, Integer> read(Node node, String what) {
    Scalar value = node.scalar(what);
    String text = Scalar.narrowed(value.word());
    Map<Integer, Integer> images = new HashMap<>();
    int end = 0;
    for (Matcher cycle = CYCLE.matcher(text); cycle.find(); end = cycle.end()) {
      int[] points =
          Words.of(cycle.group(1)).stream()
              .mapToInt(word -> value.number(word, "a piece of " + what, GroupArgument.MOST_POINTS))
              .toArray();
      if (points.length == 1 && points[0] > 9) {
        throw value
            .place()
            .error(
                what
                    + " has ("
                    + points[0]
                    + "), which may be one piece or several; put spaces between pieces, and leave out those that stay");
      }
      for (int i = 0; i < points.length; i++) {
        if (points[i] == 0 || images.put(points[i], points[(i + 1) % points.length]) != null) {
          throw value
              .place()
              .error(
                  points[i] == 0
                      ? what + " has a 0, but pieces are numbered from 1"
                      : what + " names " + points[i] + " twice, but its cycles must be disjoint");
        }
      }
    }
    if (end == 0 || end < text.length()) {
      throw value
          .place()
          .error(
              what
                  + " cannot be "
                  + value.quoted()
                  + "; write cycles with spaces in them, such as (1 2)(3 4 5)");
    }
    return images;
  }

  /** The images of so many points, all counted from 0. */
  static int[] images(Map<Integer, Integer> cycles, int points) {
    return IntStream.rangeClosed(1, points)
        .map(point -> cycles.getOrDefault(point, point) - 1)
        .toArray();
  }

  static String write(int[] images) {
    var text = new StringBuilder();
    var seen = new BitSet();
    for (int first = 0; first < images.length; first = seen.nextClearBit(first)) {
      var cycle = new StringJoiner(" ", "(", ")");
      for (int point = first; !seen.get(point); point = images[point]) {
        seen.set(point);
        cycle.add(String.valueOf(point + 1));
      }
      text.append(images[first] == first ? "" : cycle);
    }
    return text.isEmpty() ? "()" : text.toString();
  }
}
