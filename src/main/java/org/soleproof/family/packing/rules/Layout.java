package org.soleproof.family.packing.rules;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import org.soleproof.geometry.Point;
import org.soleproof.result.Solution;

/**
 * Labelled pieces on cells.
 *
 * @param labels the label on each covered cell, in reading order
 * @param pieces by label, each piece's cells with the colour that it shows there
 * @param names by label, the name of the listed piece
 * @param coloured whether its view has a grid of colours
 */
public record Layout(
    Map<Point, String> labels,
    Map<String, Map<Point, Character>> pieces,
    Map<String, String> names,
    boolean coloured) {
  /** Groups the cells by label. A cell that has no colour is plain. */
  public static Layout of(
      Map<Point, String> labels,
      Map<Point, Character> colours,
      Map<String, String> names,
      boolean coloured) {
    Map<String, Map<Point, Character>> pieces = new LinkedHashMap<>();
    labels.forEach(
        (cell, label) ->
            pieces
                .computeIfAbsent(label, unused -> new LinkedHashMap<>())
                .put(cell, colours.getOrDefault(cell, Packing.PLAIN)));
    return new Layout(labels, pieces, names, coloured);
  }

  /** The inverse of {@link #view}. Any grid can be read, and the rules say whether it fits. */
  public static Layout read(Solution view) {
    Map<Point, Character> colours = new HashMap<>();
    tokens(view.overlays().getOrDefault(Packing.COLOURS_OVERLAY, List.of()))
        .forEach(
            (cell, colour) ->
                colours.put(cell, colour.isEmpty() ? Packing.PLAIN : colour.charAt(0)));
    return of(
        tokens(view.grid()),
        colours,
        view.labels(),
        view.overlays().containsKey(Packing.COLOURS_OVERLAY));
  }

  public Solution view(Packing.Container board) {
    return new Solution(
        rows(cell -> labels.getOrDefault(cell, "."), board),
        names,
        coloured
            ? Map.of(
                Packing.COLOURS_OVERLAY,
                rows(cell -> String.valueOf(colourAt(cell)).replace(Packing.PLAIN, '.'), board))
            : Map.of());
  }

  private static Map<Point, String> tokens(List<String> rows) {
    Map<Point, String> tokens = new LinkedHashMap<>();
    int y = 0;
    int z = 0;
    for (String row : rows) {
      if (row.isEmpty()) {
        y = 0;
        z++;
        continue;
      }
      String[] words = row.split(" ", -1);
      for (int x = 0; x < words.length; x++) {
        if (!words[x].equals(".")) {
          tokens.put(new Point(x, y, z), words[x]);
        }
      }
      y++;
    }
    return tokens;
  }

  /** The piece on a cell, with its colours; empty if there is none. */
  public Map<Point, Character> pieceAt(Point cell) {
    return pieces.getOrDefault(labels.getOrDefault(cell, ""), Map.of());
  }

  public char colourAt(Point cell) {
    return pieceAt(cell).getOrDefault(cell, Packing.PLAIN);
  }

  private static List<String> rows(Function<Point, String> token, Packing.Container board) {

    List<String> rows = new ArrayList<>();
    for (int z = 0; z < board.depth(); z++) {
      if (z > 0) {
        rows.add("");
      }
      for (int y = 0; y < board.height(); y++) {
        var row = new StringJoiner(" ");
        for (int x = 0; x < board.width(); x++) {
          row.add(token.apply(new Point(x, y, z)));
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }
}
