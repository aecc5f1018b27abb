package org.soleproof.family.moves.token;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.geometry.Point;
import org.soleproof.geometry.Site;

/**
 * Places on a grid, named as in {@code r2c3}. Beyond the picture, rows and columns go on below 1.
 */
final class TokenCells {
  private static final Pattern NAME = Pattern.compile("r(-?[1-9]\\d{0,4}|0)c(-?[1-9]\\d{0,4}|0)");

  private TokenCells() {}

  static String name(int x, int y) {
    return Site.cell(x, y).name();
  }

  static boolean isName(String text) {
    return NAME.matcher(text).matches();
  }

  static Point cell(String name) {
    int split = name.indexOf('c');
    return new Point(
        Integer.parseInt(name.substring(split + 1)) - 1,
        Integer.parseInt(name.substring(1, split)) - 1,
        0);
  }

  static List<String> rows(int width, int height, UnaryOperator<String> symbolOfPlace) {
    return IntStream.range(0, height)
        .mapToObj(
            y ->
                IntStream.range(0, width)
                    .mapToObj(x -> symbolOfPlace.apply(name(x, y)))
                    .collect(Collectors.joining(" ")))
        .toList();
  }
}
