package org.soleproof.family.packing.rules;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.soleproof.geometry.Point;
import org.soleproof.result.Solution;

/**
 * A solution read back from its grids, just as it is shown.
 *
 * @param labels the label on each covered cell
 * @param pieces by label, each piece's cells with the colour that it shows there
 */
public record Layout(Map<Point, String> labels, Map<String, Map<Point, Character>> pieces) {

  public static Layout of(Solution solution) {
    Map<Point, String> labels = tokens(solution.grid());
    Map<Point, String> colours =
        tokens(solution.overlays().getOrDefault(Packing.COLOURS_OVERLAY, List.of()));
    Map<String, Map<Point, Character>> pieces = new LinkedHashMap<>();
    labels.forEach(
        (cell, label) -> {
          String colour = colours.get(cell);
          pieces
              .computeIfAbsent(label, unused -> new LinkedHashMap<>())
              .put(cell, colour == null ? Packing.PLAIN : colour.charAt(0));
        });
    return new Layout(labels, pieces);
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

  /** Tokens as the rows of a solution's grid. */
  public static List<String> rows(Map<Point, String> tokens, Packing.Board board) {

    List<String> rows = new ArrayList<>();
    for (int z = 0; z < board.depth(); z++) {
      if (z > 0) {
        rows.add("");
      }
      for (int y = 0; y < board.height(); y++) {
        var row = new StringJoiner(" ");
        for (int x = 0; x < board.width(); x++) {
          row.add(tokens.getOrDefault(new Point(x, y, z), "."));
        }
        rows.add(row.toString());
      }
    }
    return rows;
  }
}
