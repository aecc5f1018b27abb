package org.soleproof.family.packing.drawing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.soleproof.family.packing.rules.Layout;
import org.soleproof.family.packing.rules.Packing;
import org.soleproof.family.packing.rules.Packing.Board;
import org.soleproof.geometry.Point;
import org.soleproof.picture.Picture;
import org.soleproof.picture.Picture.Panel;
import org.soleproof.picture.Picture.Tile;
import org.soleproof.result.Solution;

/** Draws a solution, one panel a layer. */
public final class PackingPainter {
  private static final int KEY_WIDTH = 76;

  private final Board board;
  private final Layout layout;
  private final Set<String> marked = new HashSet<>();
  private final Map<String, Integer> shades = new HashMap<>();

  private PackingPainter(Board board, Solution solution) {
    this.board = board;
    this.layout = Layout.of(solution);
  }

  public static Picture draw(Board board, Solution solution, Optional<Solution> rival) {
    var painter = new PackingPainter(board, solution);
    rival.map(Layout::of).ifPresent(painter::markDifferences);
    if (painter.marked.isEmpty()) {
      rival.ifPresent(other -> painter.markSwaps(solution, other));
    }
    solution.labels().keySet().forEach(painter::shade);
    return new Picture(
        board.cells().keySet().stream()
            .mapToInt(Point::z)
            .distinct()
            .mapToObj(painter::layer)
            .toList(),
        key(solution));
  }

  private void markDifferences(Layout rival) {
    Set<Map<Point, Character>> same = new HashSet<>(rival.pieces().values());
    layout
        .pieces()
        .forEach(
            (label, cells) -> {
              if (!same.contains(cells)) {
                marked.add(label);
              }
            });
  }

  /** Distinct pieces of one shape may have changed places. */
  private void markSwaps(Solution solution, Solution rival) {
    Map<Point, String> others = Layout.of(rival).labels();
    layout
        .labels()
        .forEach(
            (cell, label) -> {
              if (!Objects.equals(
                  solution.labels().get(label),
                  rival.labels().get(others.getOrDefault(cell, "")))) {
                marked.add(label);
              }
            });
  }

  /** Gives a piece the next shade in turn that none of its neighbours has. */
  private void shade(String label) {
    Set<Integer> near = new HashSet<>();
    for (Point cell : layout.pieces().getOrDefault(label, Map.of()).keySet()) {
      for (Point neighbour : board.lattice().neighboursOf(cell)) {
        near.add(shades.getOrDefault(layout.labels().getOrDefault(neighbour, ""), Tile.UNSHADED));
      }
    }
    int turn = shades.size();
    shades.put(
        label,
        IntStream.range(turn, turn + Tile.SHADES)
            .map(shade -> shade % Tile.SHADES)
            .filter(shade -> !near.contains(shade))
            .findFirst()
            .orElse(turn % Tile.SHADES));
  }

  private Panel layer(int z) {
    boolean hexagons = board.lattice().hasHexagons();
    List<List<Tile>> rows = new ArrayList<>();
    for (int y = 0; y < board.height(); y++) {
      List<Tile> row = new ArrayList<>();
      for (int x = hexagons ? y % 2 : 0; x < board.width(); x += hexagons ? 2 : 1) {
        row.add(tile(new Point(x, y, z)));
      }
      rows.add(row);
    }
    return new Panel(
        board.depth() > 1 ? "layer " + (z + 1) : "",
        rows,
        hexagons
            ? Picture.Cells.HEXAGONS
            : board.lattice().hasTriangles() ? Picture.Cells.TRIANGLES : Picture.Cells.SQUARES);
  }

  private Tile tile(Point cell) {
    String label = layout.labels().get(cell);
    if (label == null) {
      return new Tile(board.cells().containsKey(cell) ? "." : "", Tile.UNSHADED, false);
    }
    char colour = requireNonNull(layout.pieces().get(label)).getOrDefault(cell, Packing.PLAIN);
    return new Tile(
        colour == Packing.PLAIN ? label : label + ":" + colour,
        shades.getOrDefault(label, Tile.UNSHADED),
        marked.contains(label));
  }

  /** Names the labels that do not name themselves, with a piece's copies as one range. */
  private static List<String> key(Solution solution) {
    Map<String, List<String>> labelsByName = new LinkedHashMap<>();
    solution
        .labels()
        .forEach(
            (label, name) -> {
              if (!label.startsWith(name)) {
                labelsByName.computeIfAbsent(name, unused -> new ArrayList<>()).add(label);
              }
            });
    List<String> lines = new ArrayList<>();
    labelsByName.forEach(
        (name, labels) -> {
          String entry =
              (labels.size() > 2
                      ? labels.get(0) + " to " + labels.get(labels.size() - 1)
                      : String.join(" ", labels))
                  + " = "
                  + name;
          int last = lines.size() - 1;
          if (last >= 0 && lines.get(last).length() + entry.length() < KEY_WIDTH) {
            lines.set(last, lines.get(last) + ", " + entry);
          } else {
            lines.add(" " + entry);
          }
        });
    return lines;
  }
}
