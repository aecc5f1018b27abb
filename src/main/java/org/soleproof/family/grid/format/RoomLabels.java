package org.soleproof.family.grid.format;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.soleproof.family.grid.layer.CellGrid;
import org.soleproof.family.grid.layer.Sites;
import org.soleproof.geometry.Board;
import org.soleproof.geometry.Site;

/**
 * Rooms and regions as a label on each cell. Neighbours with the same label are in the same one.
 */
final class RoomLabels {
  private static final String LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

  private RoomLabels() {}

  static Map<Site, Integer> borders(Board board, Map<Site, String> labels) {
    Map<Site, Integer> borders = new LinkedHashMap<>();
    for (Site side : Sites.BETWEEN.on(board)) {
      if (!Objects.equals(labels.get(CellGrid.before(side)), labels.get(CellGrid.after(side)))) {
        borders.put(side, 1);
      }
    }
    return borders;
  }

  /** The borders that have the same room on both sides, which labels cannot show. */
  static List<Site> stubs(CellGrid grid) {
    return grid.innerSides().stream()
        .filter(side -> grid.isBorder(side) && !grid.partsRooms(side))
        .toList();
  }

  /** For each cell, the index of its group. */
  static Map<Site, Integer> numbers(List<List<Site>> groups) {
    Map<Site, Integer> numbers = new HashMap<>();
    for (int index = 0; index < groups.size(); index++) {
      for (Site cell : groups.get(index)) {
        numbers.put(cell, index);
      }
    }
    return numbers;
  }

  /**
   * A letter for each cell. They come round again on a large board, but never for rooms that touch.
   */
  static Map<Site, String> letters(CellGrid grid) {
    Map<Site, String> letters = new HashMap<>();
    int next = 0;
    for (List<Site> room : grid.rooms()) {
      Set<String> near = new HashSet<>();
      room.forEach(
          cell ->
              grid.neighbours(cell).forEach(other -> near.add(letters.getOrDefault(other, ""))));
      String label = "";
      for (int tried = 0; label.isEmpty() || near.contains(label); tried++) {
        label =
            String.valueOf(LETTERS.charAt(next++ % LETTERS.length()))
                .repeat(1 + tried / LETTERS.length());
      }
      for (Site cell : room) {
        letters.put(cell, label);
      }
    }
    return letters;
  }
}
