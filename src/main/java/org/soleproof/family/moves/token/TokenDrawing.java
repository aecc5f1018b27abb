package org.soleproof.family.moves.token;

import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.soleproof.family.Playable;
import org.soleproof.picture.Drawing;
import org.soleproof.picture.Pen;
import org.soleproof.picture.Xy;

/** Positions of tokens, in print and in text. */
final class TokenDrawing {
  private static final int WIDEST_ABREAST = 34;

  private final TokenKind kind;
  private final Map<String, String> start;
  private final List<String> faces;

  TokenDrawing(TokenPuzzle puzzle) {
    kind = puzzle.kind();
    start = puzzle.start();
    faces =
        Stream.concat(start.values().stream(), kind.faces().stream()).distinct().sorted().toList();
  }

  static String label(String place, String face) {
    return place + "=" + face;
  }

  /** The start, and beside it another position unless that is empty. */
  Drawing beside(String title, Map<String, String> other) {
    Drawing both =
        Drawing.inPrint(
            drawing -> {
              Collection<String> places = places(other.keySet());
              DoubleSummaryStatistics across =
                  places.stream().mapToDouble(place -> kind.centre(place).x()).summaryStatistics();
              var heading =
                  new Xy(
                      (across.getMin() + across.getMax()) / 2,
                      places.stream()
                              .mapToDouble(place -> kind.centre(place).y())
                              .min()
                              .orElseThrow()
                          - 1.2);
              drawing.include(position("start", heading, start, places), new Xy(0, 0), 1);
              if (!other.isEmpty()) {
                drawing.include(
                    position(title, heading, other, places),
                    new Xy(across.getMax() - across.getMin() + 3.5, 0),
                    1);
              }
            });
    both.key(
        other.isEmpty()
            ? titled("start", start)
            : abreast(titled("start", start), titled(title, other)));
    return both;
  }

  private Collection<String> places(Set<String> used) {
    Set<String> all = new HashSet<>(used);
    all.addAll(start.keySet());
    return kind.places(all);
  }

  private Drawing position(
      String title, Xy heading, Map<String, String> tokens, Collection<String> places) {
    var drawing = new Drawing();
    drawing.text(heading, title, 0.4, Pen.GREY);
    kind.paintBoard(drawing, places);
    new TreeMap<>(tokens).forEach((place, face) -> token(drawing, place, face));
    return drawing;
  }

  private Drawing token(Drawing drawing, String place, String face) {
    kind.paintToken(drawing, kind.centre(place), face, Pen.shade(Math.max(0, faces.indexOf(face))));
    return drawing;
  }

  private List<String> titled(String title, Map<String, String> position) {
    return Stream.concat(Stream.of(title), kind.rows(position).stream()).toList();
  }

  private static List<String> abreast(List<String> left, List<String> right) {
    int width = left.stream().mapToInt(String::length).max().orElseThrow();
    if (width > WIDEST_ABREAST) {
      return Stream.concat(left.stream(), right.stream()).toList();
    }
    return IntStream.range(0, left.size())
        .mapToObj(
            row -> left.get(row) + " ".repeat(width + 4 - left.get(row).length()) + right.get(row))
        .toList();
  }

  Playable.Scene scene(Set<String> used) {
    var board = new Drawing();
    kind.paintBoard(board, places(used));
    Map<String, Drawing> pieces = new LinkedHashMap<>();
    Set<String> hidden = new HashSet<>();
    new TreeMap<>(start)
        .forEach(
            (place, face) -> {
              pieces.put(label(place, face), token(new Drawing(), place, face));
              for (String turned : kind.faces()) {
                if (!turned.equals(face)) {
                  pieces.put(label(place, turned), token(new Drawing(), place, turned));
                  hidden.add(label(place, turned));
                }
              }
            });
    return new Playable.Scene(board, pieces, hidden);
  }
}
