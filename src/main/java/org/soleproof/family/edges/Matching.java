package org.soleproof.family.edges;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.function.IntUnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.soleproof.document.Place;
import org.soleproof.document.Scalar;
import org.soleproof.geometry.Board;

/**
 * What two touching sides must show, and how a tile's <em>face</em> is written. A face has four
 * sides, clockwise from the top. With strands, a side is {@link #BLANK}, or the first of the
 * letters N, E, S and W that its strand joins.
 */
enum Matching {
  SAME("Touching sides are equal."),
  HALVES("A side with + touches the same one with -. A side with neither touches its equal."),
  STRANDS("A strand meets a strand, and never the rim.");

  static final String BLANK = "-";
  static final String COMPASS = "NESW";

  final String rule;

  Matching(String rule) {
    this.rule = rule;
  }

  String key() {
    return this == STRANDS ? "paths" : "sides";
  }

  List<String> read(List<String> typed, Place place) {
    List<String> words = typed.stream().map(word -> word.replaceAll("[−–—]", "-")).toList();
    if (this != STRANDS) {
      return sides(
          words,
          Board.SIDES,
          "a tile has four sides, clockwise from the top, as in R G B W",
          place);
    }
    List<String> face = new ArrayList<>(Collections.nCopies(Board.SIDES, BLANK));
    for (String strand : words.equals(List.of(BLANK)) ? List.<String>of() : words) {
      int[] sides =
          strand.toUpperCase(Locale.ROOT).chars().map(COMPASS::indexOf).sorted().toArray();
      for (int side : sides) {
        if (sides[0] < 0
            || !face.set(side, COMPASS.substring(sides[0], sides[0] + 1)).equals(BLANK)) {
          throw place.error(
              "a tile's paths name each of the sides N, E, S and W at most once, as in [NE, S]");
        }
      }
    }
    return List.copyOf(face);
  }

  /** So many names, which may run together if each is one letter. */
  static List<String> sides(List<String> words, int count, String otherwise, Place place) {
    List<String> sides =
        words.size() == 1
            ? Pattern.compile("\\X[+-]?")
                .matcher(words.get(0))
                .results()
                .map(MatchResult::group)
                .toList()
            : words;
    if (sides.size() != count
        || sides.stream()
            .anyMatch(side -> side.length() > 20 || side.matches("(?s).*\\p{Cntrl}.*"))) {
      throw place.error(otherwise + "; not " + Scalar.quote(String.join(" ", words)));
    }
    return sides;
  }

  /** The inverse of {@link #read}. */
  List<String> words(List<String> face) {
    if (this != STRANDS) {
      return face;
    }
    List<String> strands =
        face.stream()
            .filter(side -> !side.equals(BLANK))
            .distinct()
            .map(
                strand ->
                    IntStream.range(0, Board.SIDES)
                        .filter(side -> face.get(side).equals(strand))
                        .mapToObj(side -> COMPASS.substring(side, side + 1))
                        .collect(Collectors.joining()))
            .toList();
    return strands.isEmpty() ? List.of(BLANK) : strands;
  }

  /** One word, for a grid. */
  String token(List<String> face) {
    return String.join(
        this != STRANDS && face.stream().allMatch(side -> side.matches("[^+-][+-]?")) ? "" : ",",
        words(face));
  }

  /** The face whose each side is the given one of another face. */
  List<String> moved(List<String> face, IntUnaryOperator source) {
    List<String> sides =
        IntStream.range(0, Board.SIDES)
            .mapToObj(side -> face.get(source.applyAsInt(side)))
            .toList();
    return this != STRANDS
        ? sides
        : sides.stream()
            .map(
                side ->
                    side.equals(BLANK)
                        ? side
                        : COMPASS.substring(sides.indexOf(side), sides.indexOf(side) + 1))
            .toList();
  }

  /** What the model calls the colour of a side, as seen from its own tile or from the other. */
  String colour(String side, boolean other) {
    if (this == STRANDS) {
      return side.equals(BLANK) ? side : COMPASS;
    }
    String stem = side.substring(0, side.length() - 1);
    return this == SAME || !other || stem.isEmpty()
        ? side
        : side.endsWith("+") ? stem + "-" : side.endsWith("-") ? stem + "+" : side;
  }
}
