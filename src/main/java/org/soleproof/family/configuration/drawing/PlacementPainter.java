package org.soleproof.family.configuration.drawing;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.soleproof.family.configuration.diagram.NamedDiagram;
import org.soleproof.family.configuration.rules.Configuration;
import org.soleproof.picture.Picture;
import org.soleproof.picture.Printable;
import org.soleproof.result.Solution;

/** Shows each node above its word, and draws the diagram if it is like a named one. */
public final class PlacementPainter {
  private static final int PAGE_WIDTH = 78;

  private PlacementPainter() {}

  public static Picture paint(Configuration design, Solution solution, Optional<Solution> rival) {
    List<Picture.Tile> nodes = new ArrayList<>();
    List<Picture.Tile> words = new ArrayList<>();
    for (String node : design.diagram().nodes()) {
      String word = requireNonNull(solution.nodes().get(node));
      boolean differs = rival.isPresent() && !word.equals(rival.get().nodes().get(node));
      int shade = design.wordNames().indexOf(word) % Picture.Tile.SHADES;
      nodes.add(new Picture.Tile(Printable.of(node), Picture.Tile.UNSHADED, false));
      words.add(new Picture.Tile(Printable.of(word), shade, differs));
    }
    int width =
        Stream.concat(nodes.stream(), words.stream())
            .mapToInt(tile -> tile.text().length() + 2)
            .max()
            .orElse(1);
    int abreast = Math.max(1, PAGE_WIDTH / width);
    List<List<Picture.Tile>> rows = new ArrayList<>();
    for (int first = 0; first < nodes.size(); first += abreast) {
      int end = Math.min(first + abreast, nodes.size());
      rows.addAll(List.of(List.of(), nodes.subList(first, end), words.subList(first, end)));
    }
    List<String> drawing =
        NamedDiagram.asText(
            design.diagram(),
            words.stream().map(tile -> tile.text() + (tile.marked() ? "*" : "")).toList());
    return new Picture(List.of(new Picture.Panel("", rows.subList(1, rows.size()))), drawing);
  }
}
